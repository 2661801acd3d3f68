<!-- @component The method and the length of the generated summary, and undo. -->
<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { GeneratedSummary } from '../../app/api/summaries.ts';
  import { MOST_WORDS, SUMMARY_TARGETS, type SummaryEdits } from '../../app/model/summary.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import type { Generated } from './generated-summary.svelte.ts';

  const { summary, generated }: { summary: GeneratedSummary; generated: Generated } = $props();

  const WORDS_STEP = 25;
  const TARGETS = { human: 'like a person’s', community: 'like the community’s', abstract: 'like an abstract' };
  const edits = $derived(summary.edits);
  const method = $derived(summary.methods.find(({ id }) => id === edits.method));

  const set = (settings: Partial<SummaryEdits>): void => generated.edit((before) => ({ ...before, ...settings }));
  const allowed = (words: number): number => Math.min(MOST_WORDS, Math.max(1, Math.round(words)));

  function setWords(field: HTMLInputElement): void {
    field.valueAsNumber = allowed(Number.isNaN(field.valueAsNumber) ? edits.words : field.valueAsNumber);
    set({ words: field.valueAsNumber });
  }

  function lengthen(by: number): void {
    generated.edit((before) => (before.words + by > 0 ? { ...before, words: allowed(before.words + by) } : before));
  }

  offerCommands(() =>
    [
      { id: 'summary.longer', title: 'Longer summary', keys: [']'], run: () => lengthen(WORDS_STEP) },
      { id: 'summary.shorter', title: 'Shorter summary', keys: ['['], run: () => lengthen(-WORDS_STEP) },
    ].map((command) => ({ ...command, group: 'Generated summary' })),
  );
</script>

<select aria-label="Method" title={method?.description} bind:value={() => edits.method, (id) => set({ method: id })}>
  {#each summary.methods as { id, label } (id)}<option value={id}>{label}</option>{/each}
</select>
{#if method?.targeted}
  <select aria-label="Kind of summary" bind:value={() => edits.target, (target) => set({ target })}>
    {#each SUMMARY_TARGETS as target (target)}<option value={target}>{TARGETS[target]}</option>{/each}
  </select>
{/if}
{#if method?.groups}
  <label class="row">
    <input type="checkbox" bind:checked={() => edits.byFacet, (byFacet) => set({ byFacet })} />Group by facet
  </label>
{/if}
<label class="row">
  <input
    type="number"
    aria-label="Word limit"
    min="1"
    max={MOST_WORDS}
    value={edits.words}
    onchange={({ currentTarget }) => setWords(currentTarget)}
  />words
</label>
<label class="row" title="Leave out what the model proposed for citances that nobody has answered">
  <input type="checkbox" bind:checked={() => edits.confirmedOnly, (confirmedOnly) => set({ confirmedOnly })} />
  Confirmed only
</label>
<span class="history">
  <button
    class="button quiet icon"
    aria-label="Undo"
    title="Undo"
    disabled={!summary.canUndo}
    onclick={() => generated.revert('undo')}
  >
    <Undo size={15} />
  </button>
  <button
    class="button quiet icon"
    aria-label="Redo"
    title="Redo"
    disabled={!summary.canRedo}
    onclick={() => generated.revert('redo')}
  >
    <Redo size={15} />
  </button>
</span>

<style>
  select {
    flex: none;
    field-sizing: content;
  }
  label {
    gap: 6px;
    margin-right: var(--space-2);
    white-space: nowrap;
  }
  input[type='number'] {
    width: 66px;
  }
  .history {
    display: flex;
  }
</style>
