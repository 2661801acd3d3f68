<!-- @component The citances that point to the selected sentence. Each leads to its place in Annotate. -->
<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import type { Link } from '../../app/summaries/evidence.ts';
  import ChosenValues from '../shared/ChosenValues.svelte';
  import ClaimDrift from '../shared/ClaimDrift.svelte';
  import FacetName from '../shared/FacetName.svelte';
  import { go } from '../shared/session.svelte.ts';
  import SupportMark from './SupportMark.svelte';

  /** `cited` is the selected sentence of the paper; it is empty where a citance itself is selected. */
  const { links, cited }: { links: Link[]; cited: string } = $props();
</script>

<ul>
  {#each links as { citance, confirmed, facets, questions } (citance.id)}
    <li class={{ confirmed }}>
      <div class="row soft">
        <b class="truncate">{citance.citing}</b>
        {#if cited}
          <SupportMark {confirmed} text={confirmed ? 'confirmed' : 'proposed'} />
          {#each facets.slice(0, 2) as facet (facet)}<FacetName {facet} />{/each}
        {/if}
        <span class="grow"></span>
        <button
          class="button quiet"
          title="Open this citance in Annotate"
          onclick={() => go({ screen: 'annotate', citance: citance.id })}
        >
          {confirmed ? 'Open' : 'Check'}<ArrowUpRight size={13} />
        </button>
      </div>
      <p class="reading small">{citance.text}</p>
      {#if questions}<p class="row soft"><ChosenValues choices={questions} named /></p>{/if}
      <ClaimDrift citance={citance.text} {cited} />
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    margin-bottom: var(--space-3);
    padding-left: 10px;
    border-left: 2px dashed var(--line-strong);
  }
  .confirmed {
    border-left: 2px solid var(--good);
  }
  .row {
    --control-height: 24px;
    font-size: var(--text-s);
  }
  b {
    color: var(--ink);
    font-weight: 600;
  }
  .button {
    gap: 2px;
    padding: 0 var(--space-1);
  }
</style>
