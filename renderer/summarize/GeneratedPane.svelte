<!-- @component The generated summary, with the means to pin, remove and reorder its sentences. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Pin from '@lucide/svelte/icons/pin';
  import X from '@lucide/svelte/icons/x';
  import type { GeneratedSummary } from '../../app/api/summaries.ts';
  import type { Paper } from '../../app/model/paper.ts';
  import type { LineId, SummaryEdits } from '../../app/model/summary.ts';
  import { mark, move, release, togglePin } from '../../app/summaries/edits.ts';
  import type { Support } from '../../app/summaries/evidence.ts';
  import type { Line } from '../../app/summaries/lines.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import type { Generated } from './generated-summary.svelte.ts';
  import type { Selection } from './selection.svelte.ts';
  import SummaryLines from './SummaryLines.svelte';

  interface Props {
    paper: Paper;
    summary: GeneratedSummary;
    generated: Generated;
    supports: Map<LineId, Support>;
    selection: Selection;
  }
  const { paper, summary, generated, supports, selection }: Props = $props();

  const pin = (id: LineId): void => generated.edit((edits) => togglePin(edits, id));

  function remove(id: LineId): void {
    const place = summary.lines.findIndex((line) => line.id === id);
    if (place >= 0 && selection.line === id && selection.pane === 'summary') {
      selection.select('summary', (summary.lines[place + 1] ?? summary.lines[place - 1])?.id);
    }
    generated.edit((edits) => mark(edits, id, 'removed'));
  }

  function shift(id: LineId, by: number): void {
    generated.edit((edits, lines) => move(edits, lines, id, lines.findIndex((line) => line.id === id) + by));
  }

  const onSelected = (act: (id: LineId) => void) => (): void => void (selection.line !== null && act(selection.line));
  const reset = (to: Partial<SummaryEdits>) => (): void => generated.edit((edits) => ({ ...edits, ...to }));

  offerCommands(() =>
    [
      { id: 'summary.pin', title: 'Add, pin or unpin the sentence', keys: ['p'], run: onSelected(pin) },
      { id: 'summary.remove', title: 'Remove the sentence', keys: ['x', 'Delete'], run: onSelected(remove) },
      {
        id: 'summary.down',
        title: 'Move the sentence down',
        keys: ['Shift+J', 'Shift+ArrowDown'],
        run: onSelected((id) => shift(id, 1)),
      },
      {
        id: 'summary.up',
        title: 'Move the sentence up',
        keys: ['Shift+K', 'Shift+ArrowUp'],
        run: onSelected((id) => shift(id, -1)),
      },
      { id: 'summary.regenerate', title: 'Regenerate the summary', keys: ['r'], run: () => generated.regenerate() },
      { id: 'summary.unorder', title: 'Put the summary in the paper’s order', run: reset({ order: [] }) },
      {
        id: 'summary.reset',
        title: 'Clear all pins, removals and order',
        run: reset({ pinned: [], removed: [], order: [] }),
      },
      { id: 'undo', title: 'Undo', keys: ['Mod+Z'], run: () => generated.revert('undo') },
      { id: 'redo', title: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => generated.revert('redo') },
    ].map((command) => ({ ...command, group: 'Generated summary' })),
  );
</script>

{#snippet aside(title: string, lines: Line[], action: string)}
  {#if lines.length > 0}
    <section aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {#each lines as { id, text } (id)}
        <div class="row">
          <button class="grow truncate reading small soft" onclick={() => selection.select('summary', id)}>
            {text}
          </button>
          <button class="button quiet" onclick={() => generated.edit((edits) => release(edits, id))}>{action}</button>
        </div>
      {/each}
    </section>
  {/if}
{/snippet}

{#if summary.lines.length === 0}
  <Empty title="No sentence fits">Allow more words, or restore a sentence that you removed.</Empty>
{/if}
<SummaryLines
  {paper}
  lines={summary.lines}
  {supports}
  {selection}
  pinned={summary.edits.pinned}
  onmove={(id, to) => generated.edit((edits, lines) => move(edits, lines, id, to))}
>
  {#snippet actions({ id }, place)}
    <button
      class="button quiet icon"
      title="Pin (p)"
      aria-label="Pin"
      aria-pressed={summary.edits.pinned.includes(id)}
      onclick={() => pin(id)}
    >
      <Pin size={14} />
    </button>
    <button
      class="button quiet icon"
      title="Move up (Shift+K)"
      aria-label="Move up"
      disabled={place === 0}
      onclick={() => shift(id, -1)}
    >
      <ArrowUp size={14} />
    </button>
    <button
      class="button quiet icon"
      title="Move down (Shift+J)"
      aria-label="Move down"
      disabled={place === summary.lines.length - 1}
      onclick={() => shift(id, 1)}
    >
      <ArrowDown size={14} />
    </button>
    <button class="button quiet icon" title="Remove (x)" aria-label="Remove" onclick={() => remove(id)}>
      <X size={14} />
    </button>
  {/snippet}
</SummaryLines>
{@render aside('Pinned, but over the word limit', summary.overflow, 'Unpin')}
{@render aside('Removed', summary.removed, 'Restore')}

<style>
  section {
    margin: var(--space-3) 0 0 38px;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
