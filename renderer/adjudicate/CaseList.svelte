<script lang="ts">
  import { citanceNumber } from '../../app/model/citance.ts';
  import Check from '@lucide/svelte/icons/check';
  import Flag from '@lucide/svelte/icons/flag';
  import { DISAGREEMENT_LABELS } from '../../app/model/disagreement.ts';
  import { needsRuling, type Hearing } from './hearing.svelte.ts';

  const { hearing, width }: { hearing: Hearing; width: number } = $props();
  const settled = $derived(hearing.cases.filter((item) => !needsRuling(item)).length);
</script>

<section class="side-list" aria-label="Citances" style:width="{width}px">
  <header class="bar">
    <h1 class="grow truncate" title={hearing.paper.title}>{hearing.topic}</h1>
    <span class="soft numeric" data-testid="settled">{settled}/{hearing.cases.length} settled</span>
  </header>
  <div class="list">
    {#each Map.groupBy(hearing.listed, ({ kind }) => kind) as [kind, items] (kind)}
      <h2 class="eyebrow">{DISAGREEMENT_LABELS[kind]}</h2>
      {#each items as item (item.citance.id)}
        {const isCurrent = $derived(item.citance.id === hearing.current?.citance.id)}
        <button
          class="entry row"
          aria-current={isCurrent}
          tabindex={isCurrent ? 0 : -1}
          onclick={() => hearing.inTurn(() => hearing.arrive(item.citance.id))}
          {@attach (row) => void (isCurrent && row.scrollIntoView({ block: 'nearest' }))}
        >
          <span class="number numeric soft">{citanceNumber(item.citance)}</span>
          <span class="grow truncate">{item.citance.citing}</span>
          {#if !needsRuling(item)}<Check size={13} role="img" aria-label="Settled" color="var(--good)" />
          {:else if item.rulings.length > 0}<Flag
              size={12}
              role="img"
              aria-label="Flagged"
              color="var(--warning)"
            />{/if}
        </button>
      {/each}
    {/each}
  </div>
</section>

<style>
  h2 {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }
  .list {
    padding: 0 6px var(--space-2);
    overflow: auto;
  }
  button {
    scroll-margin-block: 32px;
  }
</style>
