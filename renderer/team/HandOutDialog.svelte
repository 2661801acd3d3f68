<script lang="ts">
  import { untrack } from 'svelte';
  import type { GoldRow } from '../../app/api/team.ts';
  import { PROVENANCE_LABELS } from '../../app/model/agreement.ts';
  import type { Mode } from '../../app/model/answer.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { recalled, remember } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import { MODE_MEANINGS, MODES } from './modes.ts';
  import { shareFile } from './share-file.ts';

  const { topics, known, onclose }: { topics: GoldRow[]; known: string[]; onclose: () => void } = $props();

  const MOST_SHOWN = 200;
  /** The next annotator usually gets the same batch as the last. */
  const last = recalled<{ ticked: string[]; mode: Mode; pdfs: boolean }>('last batch');
  let name = $state('');
  let mode = $state(last?.mode ?? 'blind');
  let pdfs = $state(last?.pdfs ?? true);
  let ticked = $state.raw(new Set(last?.ticked ?? untrack(() => topics.map(({ topic }) => topic))));
  let typed = $state('');

  const found = $derived(
    topics.filter(({ topic, title }) => `${topic} ${title}`.toLowerCase().includes(typed.toLowerCase())),
  );
  const chosen = $derived(topics.filter(({ topic }) => ticked.has(topic)));
  const citances = $derived(chosen.reduce((sum, topic) => sum + topic.citances, 0));

  function tick(rows: GoldRow[], on: boolean): void {
    const ids = new Set(rows.map(({ topic }) => topic));
    ticked = on ? ticked.union(ids) : ticked.difference(ids);
  }

  async function handOut(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const ids = chosen.map(({ topic }) => topic);
    remember('last batch', { ticked: ids, mode, pdfs });
    await shareFile(`for ${name.trim()}`, { pdfs, batch: { for: name, topics: ids, mode } }, onclose);
  }
</script>

<Dialog title="Hand out a batch" width={860} {onclose}>
  <form id="hand-out" onsubmit={handOut}>
    <div class="stack">
      <label class="field">
        <span>Annotator</span><input bind:value={name} list="known-annotators" required maxlength="200" />
      </label>
      <datalist id="known-annotators">
        {#each known as value (value)}<option {value}></option>{/each}
      </datalist>
      <div class="field" role="radiogroup" aria-label="Mode">
        <span>Mode</span>
        {#each MODES as value (value)}
          <label class="row mode">
            <input type="radio" name="mode" {value} bind:group={mode} />
            <span>{PROVENANCE_LABELS[value]}<br /><span class="soft">{MODE_MEANINGS[value]}</span></span>
          </label>
        {/each}
      </div>
      <label class="row"><input type="checkbox" bind:checked={pdfs} />Include the PDFs</label>
    </div>
    <div class="field" role="group" aria-label="Topics">
      <span>Topics</span>
      <div class="row">
        <input class="grow" type="search" aria-label="Find a topic" placeholder="Find a topic" bind:value={typed} />
        <button type="button" class="button quiet" onclick={() => tick(found, true)}>All</button>
        <button type="button" class="button quiet" onclick={() => tick(found, false)}>None</button>
      </div>
      <div class="topics">
        {#each found.slice(0, MOST_SHOWN) as row (row.topic)}
          <label class="row">
            <input type="checkbox" bind:checked={() => ticked.has(row.topic), (on) => tick([row], on)} />
            <span class="grow truncate">{row.topic} <span class="soft">{row.title}</span></span>
            <span class="soft numeric">{row.citances}</span>
          </label>
        {:else}<p class="soft">No topic matches. Try part of an id.</p>{/each}
        {#if found.length > MOST_SHOWN}<p class="soft">And {found.length - MOST_SHOWN} more. Type to find them.</p>{/if}
      </div>
    </div>
  </form>
  {#snippet actions()}
    <span class="grow soft">
      {counted(chosen.length, 'topic')} and {counted(citances, 'citance')}, with the guidelines and facets.
    </span>
    <button class="button primary" form="hand-out" disabled={!name.trim() || chosen.length === 0}>
      Save the batch…
    </button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 320px minmax(0, 1fr);
    gap: var(--space-5);
  }
  .mode {
    align-items: flex-start;
  }
  .mode input {
    margin-top: 3px;
  }
  .topics {
    height: 250px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .topics > * {
    padding: var(--space-1) var(--space-2);
  }
</style>
