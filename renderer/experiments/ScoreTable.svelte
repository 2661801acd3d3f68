<script lang="ts">
  import type { Snippet } from 'svelte';
  import { intervalText, scoreText } from '../../app/model/scores.ts';
  import type { Cell, ResultTable } from '../../app/reports/result-tables.ts';
  import Panel from '../shared/Panel.svelte';

  /** `action` ends each row, and gets its first cell. */
  const { table, action }: { table: ResultTable; action?: Snippet<[Cell]> } = $props();
</script>

<Panel title={table.title}>
  <table class="table">
    <thead>
      <tr>
        {#each table.columns as { title, kind } (title)}<th class={{ numeric: kind !== 'text' }}>{title}</th>{/each}
        {#if action}<th><span class="visually-hidden">Proposals</span></th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as row, index (index)}
        <tr>
          {#each row as cell, column (column)}
            {const { kind } = $derived(table.columns[column]!)}
            {#if typeof cell !== 'string'}
              <td class="numeric">
                {scoreText(cell.value, kind === 'difference')}
                {#if kind !== 'score'}<span class="soft">{intervalText(cell, kind === 'difference')}</span>{/if}
              </td>
            {:else if column === 0}
              <th scope="row">{cell}</th>
            {:else}
              <td>{cell}</td>
            {/if}
          {/each}
          {#if action}<td class="numeric">{@render action(row[0]!)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet footer()}<p class="soft">{table.note}</p>{/snippet}
</Panel>

<style>
  span,
  p {
    font-size: var(--text-s);
  }
  @media (width < 1200px) {
    .table :is(th, td):not(:first-child, :last-child) {
      padding-inline: 6px;
    }
    td span {
      display: block;
    }
  }
</style>
