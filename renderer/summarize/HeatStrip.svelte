<!-- @component The paper from top to bottom, with a bar for each cited sentence. A click leads to the nearest. -->
<script lang="ts">
  import type { Support } from '../../app/summaries/evidence.ts';
  import { facetColour } from '../shared/facet-colour.ts';
  import { session } from '../shared/session.svelte.ts';

  interface Props {
    sentences: number;
    /** The most cited first. */
    supports: Support[];
    selected: number | null;
    onselect: (sentence: number) => void;
  }
  const { sentences, supports, selected, onselect }: Props = $props();

  /** A click this many pixels from a bar still means that bar. */
  const REACH = 8;
  const top = (sentence: number): string => `${(100 * (sentence + 0.5)) / sentences}%`;

  function onclick({ clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    const box = currentTarget.getBoundingClientRect();
    const at = ((clientY - box.top) / box.height) * sentences - 0.5;
    const [nearest] = supports.map(({ sentence }) => sentence).sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    const isNear = nearest !== undefined && (Math.abs(nearest - at) / sentences) * box.height <= REACH;
    onselect(isNear ? nearest : Math.min(sentences - 1, Math.max(0, Math.round(at))));
  }
</script>

<div class="strip">
  <button
    tabindex="-1"
    aria-label="Heat strip: what is cited"
    title="What is cited, from the title to the end"
    {onclick}
  >
    {#each supports.toReversed() as { sentence, weight, confirmed, facets: [facet] } (sentence)}
      <i
        class={{ proposed: confirmed === 0 }}
        style:top={top(sentence)}
        style:width="{25 + (75 * weight) / supports[0]!.weight}%"
        style:background={facet && facetColour(session.settings.scheme, facet)}
      ></i>
    {/each}
    {#if selected !== null}<b style:top={top(selected)}></b>{/if}
  </button>
</div>

<style>
  .strip {
    flex: none;
    width: 28px;
    padding: var(--space-2) 0;
    border-left: 1px solid var(--line);
    background: var(--desk);
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
  }
  i,
  b {
    position: absolute;
    left: 0;
    translate: 0 -50%;
  }
  i {
    height: 3px;
    border-radius: 0 2px 2px 0;
    background: var(--ink-soft);
  }
  .proposed {
    opacity: 0.5;
  }
  b {
    width: 100%;
    height: 9px;
    border: 1px solid var(--ink);
    border-radius: 2px;
  }
</style>
