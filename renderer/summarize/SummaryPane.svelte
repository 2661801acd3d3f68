<!-- @component The middle pane: the summary of the chosen kind, its length and its scores. -->
<script lang="ts">
  import type { SummaryKind, WrittenSummaries } from '../../app/api/summaries.ts';
  import type { Paper } from '../../app/model/paper.ts';
  import { type LineId } from '../../app/model/summary.ts';
  import type { Support } from '../../app/summaries/evidence.ts';
  import { countWords, linesText, type Line } from '../../app/summaries/lines.ts';
  import Empty from '../shared/Empty.svelte';
  import { go } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import type { Generated } from './generated-summary.svelte.ts';
  import GeneratedPane from './GeneratedPane.svelte';
  import type { OwnSummary } from './own-summary.svelte.ts';
  import OwnPane from './OwnPane.svelte';
  import RougeBar from './RougeBar.svelte';
  import type { Selection } from './selection.svelte.ts';
  import SummaryLines from './SummaryLines.svelte';

  interface Props {
    paper: Paper;
    kind: SummaryKind;
    lines: Line[];
    written: WrittenSummaries;
    generated: Generated;
    own: OwnSummary;
    supports: Map<LineId, Support>;
    selection: Selection;
    /** The text of the selected sentence of the paper. */
    selectedText: string;
  }
  const { paper, kind, lines, written, generated, own, supports, selection, selectedText }: Props = $props();

  const summary = $derived(kind === 'generated' ? generated.value : undefined);
  const text = $derived(kind === 'own' ? own.text : linesText(lines));
  const words = $derived(countWords(text));
  const others = $derived(written.others.filter((other) => other.kind === (kind === 'own' ? 'human' : kind)));
</script>

<header class="bar">
  <h2 class="eyebrow">Summary</h2>
  <span class="grow soft numeric" aria-live="polite">
    {summary ? `${words} of ${counted(summary.edits.words, 'word')}` : counted(words, 'word')}
  </span>
  {#if kind === 'own' && text && !own.failure}<span class="soft">{own.saved ? 'Saved' : 'Saving…'}</span>{/if}
</header>

{#if summary?.stale}
  <div class="stale callout warning row" role="status">
    <span class="grow">
      <b>Stale.</b>
      {summary.stale.citances > 0 ? counted(summary.stale.citances, 'answer') : 'The methods'} changed since this was generated.
      Your edits will be kept.
    </span>
    <button class="button primary" onclick={() => generated.regenerate()}>Regenerate <kbd>r</kbd></button>
  </div>
{/if}

{#key kind}
  <div class="body">
    {#if summary}
      <GeneratedPane {paper} {summary} {generated} {supports} {selection} />
    {:else if kind === 'generated'}
      {#if generated.error}
        <Empty title="The summary could not be made">
          {generated.error}
          {#snippet actions()}<button class="button" onclick={() => generated.regenerate()}>Try again</button>{/snippet}
        </Empty>
      {:else}
        <Empty title="Summarizing…" />
      {/if}
    {:else if kind === 'own'}
      <OwnPane {own} rivals={written.own.rivals} quotable={selectedText} />
    {:else if lines.length > 0}
      <SummaryLines {paper} {lines} {supports} {selection} />
    {:else if kind === 'community'}
      <Empty title="No answers yet">
        The community summary is every sentence that an answer cites.
        {#snippet actions()}<button class="button" onclick={() => go({ screen: 'annotate' })}>
            Go to Annotate
          </button>{/snippet}
      </Empty>
    {:else}
      <Empty title="This paper has no abstract">Its text is beside this pane. You can sum it up under My own.</Empty>
    {/if}
    {#each others as other (other.author)}
      <details>
        <summary class="soft">
          The {other.kind} summary filed under “{other.author}”, {counted(countWords(other.text), 'word')}
        </summary>
        <p class="reading small">{other.text}</p>
      </details>
    {/each}
  </div>
{/key}

<footer class="bar">
  {#if summary?.trainedOnPaper}
    <span class="soft">No ROUGE: the model has learnt from this paper. Experiments can score it fairly.</span>
  {:else if text}
    <RougeBar topic={paper.work} {kind} {text} />
  {/if}
</footer>

<style>
  .stale {
    padding-left: var(--space-4);
    border-radius: 0;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: var(--space-2) max(var(--space-2), (100% - var(--measure) - 64px) / 2);
    overflow: auto;
    scroll-padding: var(--space-2);
  }
  details {
    padding: var(--space-2) var(--space-2) var(--space-1);
  }
  summary {
    cursor: pointer;
  }
  details p {
    padding-top: var(--space-2);
    white-space: pre-line;
  }
  footer {
    flex-wrap: wrap;
    row-gap: 0;
    height: auto;
    min-height: 32px;
    border-top: 1px solid var(--line);
    border-bottom: 0;
    font-size: var(--text-s);
  }
</style>
