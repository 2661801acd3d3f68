<script lang="ts">
  import type { Proposal } from '../../app/api/proposals.ts';
  import { headingOf } from '../../app/model/heading.ts';
  import { textOf } from '../../app/model/paper.ts';
  import type { Desk } from './desk.svelte.ts';
  import { isPicked } from '../shared/draft.ts';
  import { toggleCandidate } from './picking.ts';

  const { desk, proposal }: { desk: Desk; proposal: Proposal } = $props();
  const { paper } = $derived(desk.work);
</script>

<ol aria-label="Candidates">
  {#each proposal.candidates as { sentence: index, reasons }, rank (rank)}
    {const sentence = $derived(paper.sentences[index])}
    {#if sentence}
      {const section = $derived(paper.sections[sentence.section]!)}
      {const why = $derived([section.number ? `§${section.number}` : headingOf(section), ...reasons].join(' · '))}
      <li>
        <button
          class={{ proposed: proposal.proposed.includes(index) }}
          aria-pressed={!!desk.draft && isPicked(desk.draft, sentence)}
          title={[headingOf(section), ...reasons].join(' · ')}
          onclick={() => desk.inTurn(() => toggleCandidate(desk, rank))}
        >
          <kbd>{rank + 1}</kbd>
          <!-- The browser times only the painting of new elements. -->
          {#key proposal}<span class="text reading small" elementtiming="candidate">
              {textOf(paper, sentence)}
            </span>{/key}
          <span class="why soft truncate"><b class="numeric">{sentence.sid}</b> {why}</span>
        </button>
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-direction: column;
    gap: 3px;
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
    grid-row: span 2;
    margin-top: 2px;
  }
  .text {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.35;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);

    --lines: 1;
    @container (height > 350px) {
      --lines: 2;
    }
    /* A claim drift cue needs the room. */
    @container (height <= 420px) {
      ol:has(:global(~ [role='note'])) & {
        --lines: 1;
      }
    }
    @container (height > 520px) {
      --lines: 3;
    }
  }
  .why {
    font-size: var(--text-s);
    line-height: 1.3;
  }
  b {
    margin-right: 2px;
    color: var(--ink);
    font-weight: 600;
  }
</style>
