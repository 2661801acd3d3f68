<!-- @component A card that shows the detail of one row of a table at a time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ResultRow } from '../../app/model/experiment.ts';
  import Empty from '../shared/Empty.svelte';

  const { rows, otherwise, children }: { rows: ResultRow[]; otherwise: string; children: Snippet<[ResultRow]> } =
    $props();

  let index = $state(0);
  const row = $derived(rows[index]);
</script>

<div class="card stack">
  {#if row}
    <select aria-label="Method" bind:value={index}>
      {#each rows as { name, on }, value (value)}<option {value}>{on ? `${name}, on ${on}` : name}</option>{/each}
    </select>
    {@render children(row)}
  {:else}
    <Empty title="Nothing to show">{otherwise}</Empty>
  {/if}
</div>

<style>
  select {
    align-self: start;
  }
</style>
