<script lang="ts">
  import type { Facet } from '../../app/model/facets.ts';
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
</script>

<div class="row" role="group" aria-label="Facet">
  {#each offered as facet (facet)}
    <button
      class={['button', { proposed: facet === proposed }]}
      aria-pressed={chosen.includes(facet)}
      title={scheme.facets.find(({ id }) => id === facet)?.description}
      onclick={({ shiftKey }) => desk.inTurn(() => chooseFacet(desk, facet, shiftKey))}
    >
      <FacetName {facet} />{#if keys.has(facet)}<kbd>{keys.get(facet)}</kbd>{/if}
    </button>
  {/each}
  <span class="soft hint"><kbd>Shift</kbd> adds one</span>
</div>

<style>
  div {
    flex-wrap: wrap;
    gap: 6px;
  }
  .hint {
    font-size: var(--text-s);
    white-space: nowrap;
  }
  .proposed {
    border: 1px dashed var(--accent);
    color: var(--accent);
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
</style>
