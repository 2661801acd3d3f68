<script lang="ts">
  import type { AgreementItem } from '../../app/model/agreement.ts';
  import { reasonsIn, type AgreementTable } from '../../app/reports/agreement-tables.ts';
  import FigureButton from '../shared/agreement/FigureButton.svelte';
  import Panel from '../shared/Panel.svelte';

  const { table, items }: { table: AgreementTable; items: AgreementItem[] } = $props();

  const BATCH = 25;
  let drawn = $state(BATCH);
  const [head, ...columns] = $derived(table.columns);
  const reasons = $derived(reasonsIn(table));
  const more = $derived(table.rows.length > drawn);
</script>

{#snippet notes()}
  {#each reasons as reason (reason)}<p class="soft">{reason}</p>{/each}
  {#if more}<button class="button" onclick={() => (drawn += BATCH)}>Show more</button>{/if}
{/snippet}

{#if table.rows.length > 0}
  <Panel title={table.title} footer={reasons.length > 0 || more ? notes : undefined}>
    <table class="table">
      <thead>
        <tr>
          <th>{head}</th>
          {#each columns as column, index (index)}<th class="numeric">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows.slice(0, drawn) as { name, cells }, row (row)}
          <tr>
            <th scope="row">{name}</th>
            {#each cells as cell, index (index)}
              <td class="numeric">
                <FigureButton
                  {cell}
                  {items}
                  title={cells.length > 1 ? `${name}: ${columns[index]}` : name}
                  stacked={cells.length > 1}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Panel>
{/if}

<style>
  p {
    font-size: var(--text-s);
  }
  .table tbody th {
    font-weight: 400;
  }
</style>
