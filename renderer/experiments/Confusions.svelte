<script lang="ts">
  import type { Confusion } from '../../app/model/experiment.ts';
  import type { Facet } from '../../app/model/facets.ts';
  import FacetName from '../shared/FacetName.svelte';
  import { session } from '../shared/session.svelte.ts';

  const { confusions }: { confusions: Confusion[] } = $props();

  const facets = $derived([
    ...new Set([
      ...session.settings.scheme.facets.map(({ id }) => id),
      ...confusions.flatMap(({ gold, given }) => [gold, given]),
    ]),
  ]);
  const countOf = (gold: Facet, given?: Facet): number =>
    confusions.reduce(
      (sum, cell) => (cell.gold === gold && cell.given === (given ?? cell.given) ? sum + cell.count : sum),
      0,
    );
</script>

<table class="table" aria-label="Confusions">
  <thead>
    <tr>
      <th>Gold</th>
      {#each facets as facet (facet)}<th class="numeric"><FacetName {facet} /></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each facets as gold (gold)}
      <tr>
        <th scope="row"><FacetName facet={gold} /></th>
        {#each facets as given (given)}
          {const count = $derived(countOf(gold, given))}
          <td class={['numeric', { right: gold === given }]} style:--share={count / (countOf(gold) || 1)}>
            {count.toLocaleString('en', { maximumFractionDigits: 1 })}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<p class="soft">Columns are the proposed facets. A cell is shaded by its share of the row.</p>

<style>
  table {
    max-width: 820px;
    table-layout: fixed;
  }
  td {
    background: color-mix(in srgb, var(--accent) calc(var(--share) * 32%), transparent);
  }
  .right {
    font-weight: 650;
  }
</style>
