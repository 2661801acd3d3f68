<!-- @component The cited sentences under their facets, the most cited first. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Paper } from '../../app/model/paper.ts';
  import { type LineId } from '../../app/model/summary.ts';
  import { driftOf, supportText, type FacetEvidence } from '../../app/summaries/evidence.ts';
  import { sentenceLine } from '../../app/summaries/lines.ts';
  import Empty from '../shared/Empty.svelte';
  import FacetName from '../shared/FacetName.svelte';
  import { go } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import { reveal, type Selection } from './selection.svelte.ts';
  import SupportMark from './SupportMark.svelte';

  interface Props {
    paper: Paper;
    evidence: FacetEvidence[];
    /** The lines of the summary beside it. */
    included: Set<LineId>;
    selection: Selection;
  }
  const { paper, evidence, included, selection }: Props = $props();

  const rows = $derived(evidence.flatMap(({ supports }) => supports));
  const current = $derived(
    [rows[selection.evidenceRow], ...rows].find((support) => support?.sentence === selection.line),
  );
</script>

{#if rows.length === 0}
  <Empty title="Nothing is cited yet">
    The sentences that citances point to will be listed here by facet.
    {#snippet actions()}<button class="button" onclick={() => go({ screen: 'annotate' })}>
        Go to Annotate
      </button>{/snippet}
  </Empty>
{:else}
  <div class="facets">
    {#each evidence as { facet, supports } (facet)}
      <h3 class="row">
        {#if facet === null}No facet{:else}<FacetName {facet} />{/if}
        <span class="soft numeric">
          {supports.length > 0 ? counted(supports.length, 'sentence') : 'nobody cites one'}
        </span>
      </h3>
      {#each supports as support (support.sentence)}
        {const text = $derived(sentenceLine(paper, support.sentence).text)}
        <button
          data-walked
          aria-current={support === current}
          tabindex={support === (current ?? rows[0]) ? 0 : -1}
          onclick={() => {
            selection.evidenceRow = rows.indexOf(support);
            selection.select('evidence', support.sentence);
          }}
          {@attach support === current && reveal(selection.pane === 'evidence')}
        >
          <span class="sid soft numeric">{paper.sentences[support.sentence]?.sid}</span>
          <span class="reading small clamped" style:--lines="2">{text}</span>
          <span class="about row soft">
            <span title="Cited by {counted(support.papers, 'paper')}">
              <SupportMark confirmed={support.confirmed > 0} text={supportText(support)} />
            </span>
            {#if driftOf(support, text)}<span class="drift" title="Claim drift">
                <Eye size={12} aria-label="Claim drift" />
              </span>{/if}
            <span class="grow"></span>
            {#if included.has(support.sentence)}<span class="included">in summary</span>{/if}
          </span>
        </button>
      {/each}
    {/each}
  </div>
{/if}

<style>
  .facets {
    padding: 0 var(--space-2) var(--space-3);
    overflow: auto;
    scroll-padding: var(--space-6) 0 var(--space-2);
  }
  h3 {
    position: sticky;
    top: 0;
    z-index: 1;
    justify-content: space-between;
    padding: var(--space-3) var(--space-2) var(--space-1);
    background: var(--desk);
  }
  h3 .soft {
    font-size: var(--text-s);
    font-weight: 400;
  }
  button {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr);
    gap: 2px var(--space-2);
    align-items: baseline;
    width: 100%;
    padding: 6px var(--space-2) 6px var(--space-1);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current='true'] {
    background: var(--accent-wash);
  }
  .sid {
    font-size: var(--text-xs);
    text-align: right;
  }
  .about {
    grid-column: 2;
    font-size: var(--text-xs);
  }
  .about > span {
    display: flex;
  }
  .drift {
    color: var(--warning);
  }
  .included {
    color: var(--accent);
    white-space: nowrap;
  }
</style>
