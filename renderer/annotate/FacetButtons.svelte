<script lang="ts">
  import { facetLabel, type Facet } from '../../app/model/facets.ts';
  import FacetName from '../shared/FacetName.svelte';
  import { session } from '../shared/session.svelte.ts';
  import type { Desk } from './desk.svelte.ts';
  import { facetKeys } from '../shared/facet-keys.ts';
  import { chooseFacet } from './picking.ts';

  const { desk, chosen, proposed }: { desk: Desk; chosen: Facet[]; proposed: Facet | null } = $props();
  const { scheme } = $derived(session.settings);
  const keys = $derived(facetKeys(scheme));
  /** An old answer may hold a facet that has left the scheme. */
  const offered = $derived([...new Set([...scheme.facets.map(({ id }) => id), ...chosen])]);
  const runnerUp = $derived(proposed && desk.onShow.runnerUp);
</script>

<div class="row" role="group" aria-label="Facet">
  {#each offered as facet (facet)}
    <button
      class={['button', { proposed: facet === proposed, close: facet === runnerUp }]}
      aria-pressed={chosen.includes(facet)}
      title={scheme.facets.find(({ id }) => id === facet)?.description}
      onclick={({ shiftKey }) => desk.inTurn(() => chooseFacet(desk, facet, shiftKey))}
    >
      <FacetName {facet} />{#if keys.has(facet)}<kbd>{keys.get(facet)}</kbd>{/if}
    </button>
  {/each}
  <span class="soft hint truncate">
    {#if runnerUp}Or {facetLabel(scheme, runnerUp)}?{:else}<kbd>Shift</kbd> adds one{/if}
  </span>
</div>

<style>
  div {
    flex-wrap: wrap;
    gap: 6px;
  }
  .hint {
    /* The buttons must not move when the runner-up comes and goes. */
    width: 8em;
    font-size: var(--text-s);
  }
  .proposed {
    border: 1px dashed var(--accent);
    color: var(--accent);
  }
  .close {
    border: 1px dotted var(--accent);
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
</style>
