<!-- @component A summary's sentences, each with its number and what stands behind it. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import type { Snippet } from 'svelte';
  import type { Paper } from '../../app/model/paper.ts';
  import type { LineId } from '../../app/model/summary.ts';
  import { supportText, type Support } from '../../app/summaries/evidence.ts';
  import type { Line } from '../../app/summaries/lines.ts';
  import FacetName from '../shared/FacetName.svelte';
  import { counted } from '../shared/wording.ts';
  import MarkedSentence from './MarkedSentence.svelte';
  import { reveal, type Selection } from './selection.svelte.ts';
  import SupportMark from './SupportMark.svelte';

  interface Props {
    paper: Paper;
    lines: Line[];
    supports: Map<LineId, Support>;
    selection: Selection;
    pinned?: LineId[];
    actions?: Snippet<[Line, number]>;
    /** With this, lines can be dragged to another place. */
    onmove?: (id: LineId, to: number) => void;
  }
  const { paper, lines, supports, selection, pinned = [], actions, onmove }: Props = $props();

  let drag = $state<{ from: number; over: number } | null>(null);
  const entry = $derived(lines.find(({ id }) => id === selection.line) ?? lines[0]);

  function dragOver(event: DragEvent, over: number): void {
    if (!drag) return;
    event.preventDefault();
    drag.over = over;
  }
</script>

<ol aria-label="Sentences of the summary">
  {#each lines as line, index (line.id)}
    {const support = $derived(supports.get(line.id))}
    {const current = $derived(line.id === selection.line)}
    <li
      class={[{ current }, drag?.over === index && drag.from !== index && (drag.from < index ? 'below' : 'above')]}
      draggable={!!onmove}
      ondragstart={() => onmove && (drag = { from: index, over: index })}
      ondragover={(event) => dragOver(event, index)}
      ondrop={() => drag && onmove?.(lines[drag.from]!.id, index)}
      ondragend={() => (drag = null)}
    >
      <button
        class="line"
        data-walked
        aria-current={current}
        tabindex={line === entry ? 0 : -1}
        onclick={() => selection.select('summary', line.id)}
        {@attach current && reveal(selection.pane === 'summary')}
      >
        <span class="sid soft numeric">{typeof line.id === 'number' ? paper.sentences[line.id]?.sid : ''}</span>
        <span class="reading"><MarkedSentence text={line.text} {support} /></span>
        <span class="about soft">
          {#if pinned.includes(line.id)}<span class="pinned"><Pin size={12} />pinned</span>{/if}
          {#if support}
            {#each support.facets.slice(0, 2) as facet (facet)}<FacetName {facet} />{/each}
            <SupportMark confirmed={support.confirmed > 0} text={supportText(support)} />
            {#if support.papers > 1}{counted(support.papers, 'paper')}{/if}
          {:else}
            {typeof line.id === 'number' ? 'not cited' : 'from a citance'}
          {/if}
        </span>
      </button>
      {#if actions}<div class="actions">{@render actions(line, index)}</div>{/if}
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    border-radius: var(--radius);
  }
  li:hover {
    background: var(--hover);
  }
  li.current {
    background: var(--accent-wash);
  }
  .above {
    box-shadow: 0 -2px var(--accent);
  }
  .below {
    box-shadow: 0 2px var(--accent);
  }
  .line {
    display: grid;
    grid-template-columns: 26px minmax(0, 1fr);
    gap: 2px var(--space-2);
    align-items: baseline;
    width: 100%;
    padding: 6px var(--space-3) var(--space-2) var(--space-1);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  .sid {
    font-size: var(--text-xs);
    text-align: right;
  }
  .about {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2;
    gap: 0 var(--space-3);
    padding-right: 96px;
    font-size: var(--text-xs);
  }
  .pinned {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--accent);
  }
  .actions {
    --control-height: 24px;
    position: absolute;
    right: var(--space-1);
    bottom: 3px;
    display: flex;
    visibility: hidden;
  }
  li:is(:hover, .current, :focus-within) .actions {
    visibility: visible;
  }
</style>
