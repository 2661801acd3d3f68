<!-- @component A coefficient or a count, which opens the citances behind it. -->
<script lang="ts">
  import { figureParts, type AgreementItem } from '../../../app/model/agreement.ts';
  import type { Cell } from '../../../app/reports/agreement-tables.ts';
  import ItemsDialog from './ItemsDialog.svelte';

  interface Props {
    cell: Cell;
    title: string;
    /** All items of the report. */
    items: AgreementItem[];
    nameOf?: (annotator: string) => string;
    /** The interval and n go under the value. */
    stacked?: boolean;
  }
  const { cell, title, items, nameOf, stacked = false }: Props = $props();

  let open = $state(false);
  const figure = $derived(Array.isArray(cell) ? null : cell);
  const behind = $derived(Array.isArray(cell) ? cell : cell.behind);
  const [value, interval] = $derived(figure ? figureParts(figure) : [behind.length.toLocaleString('en'), '']);
</script>

<button
  class={['numeric', { stacked }]}
  title={figure?.reason ?? 'Show the citances behind this figure'}
  onclick={() => (open = true)}
>
  <span class="visually-hidden">{title}:</span>
  <span class={['value', { soft: behind.length === 0 || figure?.value === null }]}>{value}</span>
  {#if figure}<small class="soft">{interval} n={figure.n}</small>{/if}
</button>
{#if open}
  <span class="apart">
    <ItemsDialog
      {title}
      reason={figure?.reason}
      items={behind.map((place) => items[place]!)}
      {nameOf}
      onclose={() => (open = false)}
    />
  </span>
{/if}

<style>
  button {
    position: relative;
    margin: -2px -6px;
    padding: 2px 6px;
    border-radius: var(--radius);
    white-space: nowrap;
  }
  button:hover {
    background: var(--accent-wash);
  }
  .value {
    font-weight: 600;
    text-decoration: underline dotted var(--line-strong);
    text-underline-offset: 3px;
  }
  .soft {
    font-weight: 400;
  }
  small {
    font-size: var(--text-xs);
  }
  .stacked small {
    display: block;
  }
  /* The dialog must not inherit the layout of the table cell that it stands in. */
  .apart {
    display: contents;
    text-align: left;
    white-space: normal;
  }
</style>
