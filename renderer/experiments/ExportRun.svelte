<script lang="ts">
  import type { TableFormat } from '../../app/api/experiments.ts';
  import type { ResultTable } from '../../app/reports/result-tables.ts';
  import { notify } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { saveText } from './save-text.ts';

  interface Props {
    id: string;
    tables: ResultTable[];
    command: string;
    onclose: () => void;
  }
  const { id, tables, command, onclose }: Props = $props();

  let format = $state<TableFormat>('tex');
  let index = $state(0);
  const table = $derived(tables[index]?.id ?? '');
  const exported = liveQuery(
    () => call('experiments.tables', { id, format, table }),
    () => false,
  );
  const text = $derived(exported.value ?? '');

  async function copy(what: string): Promise<void> {
    await navigator.clipboard.writeText(what);
    onclose();
    notify('Copied.');
  }

  function save(): Promise<void> {
    const saved = saveText(format === 'csv' ? table : 'results', format, text);
    onclose();
    return saved;
  }
</script>

<Dialog title="Export the results" width={760} {onclose}>
  <div class="stack">
    <div class="row">
      <select aria-label="Format" bind:value={format}>
        <option value="tex">LaTeX</option>
        <option value="md">Markdown</option>
        <option value="csv">CSV</option>
      </select>
      {#if format === 'csv'}
        <select aria-label="Table" bind:value={index}>
          {#each tables as { title }, value (value)}<option {value}>{title}</option>{/each}
        </select>
      {/if}
    </div>
    <textarea aria-label="Preview" rows="13" readonly value={exported.error ?? text}></textarea>
    <label class="field"><span>The command that repeats it</span><input readonly value={command} /></label>
  </div>
  {#snippet actions()}
    <button class="button" onclick={() => copy(command)}>Copy the command</button>
    <button class="button" disabled={!text} onclick={() => copy(text)}>Copy the tables</button>
    <button class="button primary" disabled={!text} onclick={save}>Save…</button>
  {/snippet}
</Dialog>

<style>
  textarea,
  input {
    font: var(--text-s) var(--font-code);
    white-space: pre;
  }
</style>
