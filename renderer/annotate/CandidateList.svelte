<!-- @component The five sentences that the digits pick, as whole as the room allows. -->
<script lang="ts">
  import { headingOf } from '../../app/model/heading.ts';
  import { textOf } from '../../app/model/paper.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import type { Desk } from './desk.svelte.ts';
  import { isPicked } from '../shared/draft.ts';
  import { fitCandidates } from './fit-candidates.ts';
  import { toggleCandidate } from './picking.ts';

  const { desk, proposed }: { desk: Desk; proposed: number[] } = $props();
  const { paper } = $derived(desk.work);
  const { page, place, start } = $derived(desk.shortlist);
  const focused = $derived(place - start);
  let withNeighbours = $state(false);

  /** An observer is called between layout and painting, so no wrong height is ever seen. */
  function fit(list: HTMLElement): () => void {
    void [page, focused, withNeighbours];
    const observer = new ResizeObserver(() => fitCandidates(list, focused));
    observer.observe(list, { box: 'border-box' });
    return () => observer.disconnect();
  }

  offerCommands(() => [
    {
      id: 'candidates.neighbours',
      title: 'A candidate’s neighbours',
      group: 'Proposal',
      keys: ['Shift+C'],
      run: () => (withNeighbours = !withNeighbours),
    },
  ]);
</script>

{#snippet neighbour(rank: number, index: number)}
  {const sentence = $derived(paper.sentences[index])}
  {#if withNeighbours && rank === focused && sentence}
    <span class="neighbour reading small soft">{textOf(paper, sentence)}</span>
  {/if}
{/snippet}

<ol aria-label="Candidates" {@attach fit}>
  {#each page as { sentence: index, reasons }, rank (rank)}
    {const sentence = $derived(paper.sentences[index])}
    {#if sentence}
      {const section = $derived(paper.sections[sentence.section]!)}
      {const why = $derived([section.number ? `§${section.number}` : headingOf(section), ...reasons].join(' · '))}
      <li>
        <button
          class={{ proposed: proposed.includes(index) }}
          aria-current={rank === focused}
          aria-pressed={!!desk.draft && isPicked(desk.draft, sentence)}
          title={[headingOf(section), ...reasons].join(' · ')}
          onclick={() => desk.inTurn(() => toggleCandidate(desk, rank))}
        >
          <kbd>{rank + 1}</kbd>
          {@render neighbour(rank, index - 1)}
          <!-- The browser times only the painting of new elements. -->
          {#key page}<span class="text reading small clamped" elementtiming="candidate">
              {textOf(paper, sentence)}
            </span>{/key}
          {@render neighbour(rank, index + 1)}
          <span class="why soft truncate"><b class="numeric">{sentence.sid}</b> {why}</span>
        </button>
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    flex: 1 1 0;
    min-height: 96px;
    overflow: hidden auto;
  }
  li {
    padding-bottom: 2px;
  }
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    column-gap: var(--space-2);
    width: 100%;
    padding: 3px var(--space-2) 4px 6px;
    border: 1.5px solid transparent;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  .proposed {
    border: 1.5px dashed var(--accent);
    border-radius: var(--radius-dashed);
  }
  button[aria-pressed='true'] {
    border: 1.5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  kbd {
    margin-top: 2px;
  }
  [aria-current='true'] kbd {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--paper);
  }
  span {
    grid-column: 2;
  }
  .neighbour {
    margin-block: 2px;
    line-height: 1.35;
  }
  .text {
    line-height: 1.35;
  }
  .why {
    font-size: var(--text-s);
    line-height: 1.3;
  }
  ol:global([data-tight]) [aria-current='false'] .why {
    display: none;
  }
  b {
    margin-right: 2px;
    color: var(--ink);
    font-weight: 600;
  }
</style>
