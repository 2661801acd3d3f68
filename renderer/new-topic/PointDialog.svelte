<!-- @component Where the search went wrong, a person points to the bibliography entry or selects the citances. -->
<script lang="ts">
  import type { CitingReview } from '../../app/api/papers.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import type { Draft } from './draft.svelte.ts';

  interface Props {
    draft: Draft;
    paper: CitingReview;
    view: 'entry' | 'sentences' | null;
    onclose: () => void;
  }
  let { draft, paper, view = $bindable(), onclose }: Props = $props();

  /** A longer list is narrowed by searching. */
  const MOST_SHOWN = 600;

  let search = $state('');
  const file = $derived(paper.file);
  const content = liveQuery(
    () => call('papers.text', { file }),
    () => false,
  );
  const cited = $derived(new Set(paper.citances.flatMap(({ sids }) => sids)));
  const rows = $derived(
    view === 'entry'
      ? content.value?.bibliography.map(({ label, text }, key) => ({ key, text: label ? `[${label}] ${text}` : text }))
      : content.value?.sentences.map(({ sid, text }) => ({ key: sid, text })),
  );
  const matching = $derived(rows?.filter(({ text }) => text.toLowerCase().includes(search.trim().toLowerCase())) ?? []);

  /** Opens the list at what is chosen already. */
  function showChosen(list: HTMLElement): void {
    list.querySelector(':checked')?.scrollIntoView({ block: 'center' });
  }
</script>

<Dialog title="Citances in {paper.work}" width={760} {onclose}>
  <div class="stack">
    <div class="row">
      <button class="button quiet" aria-pressed={view === 'sentences'} onclick={() => (view = 'sentences')}>
        Text
      </button>
      <button class="button quiet" aria-pressed={view === 'entry'} onclick={() => (view = 'entry')}>
        Bibliography
      </button>
      <input
        class="grow"
        type="search"
        aria-label="Search"
        placeholder="Search, for a name or a word of the title"
        bind:value={search}
      />
    </div>
    <p class="soft">
      {view === 'entry'
        ? 'Choose the entry for the reference paper. The sentences that cite it are then found.'
        : 'Tick each sentence that cites the reference paper.'}
    </p>
    {#key `${view} ${rows?.length}`}
      <div class="list" {@attach showChosen}>
        {#each matching.slice(0, MOST_SHOWN) as { key, text } (key)}
          <label class="reading small">
            {#if view === 'entry'}
              <input
                type="radio"
                name="entry"
                checked={paper.entry?.index === key}
                onchange={() => draft.pointTo(file, key)}
              />
            {:else}
              <input
                type="checkbox"
                checked={cited.has(key)}
                onchange={({ currentTarget }) => draft.mark(file, key, currentTarget.checked)}
              />
            {/if}
            {text}
          </label>
        {:else}
          <p class="soft">
            {#if !rows}{content.error}
            {:else if rows.length === 0}No bibliography was found in this paper. Select its citances under Text.
            {:else}Nothing matches. Try another word.{/if}
          </p>
        {/each}
        {#if matching.length > MOST_SHOWN}<p class="soft">
            Search to see the other {matching.length - MOST_SHOWN}.
          </p>{/if}
      </div>
    {/key}
  </div>
  {#snippet actions()}
    <p class="grow soft" role="status">{counted(paper.citances.length, 'citance')}</p>
    <button class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  .list {
    height: 48vh;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);

    & p {
      padding: var(--space-3);
    }
  }
  label {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    padding: 6px var(--space-3);
    cursor: pointer;

    &:hover {
      background: var(--hover);
    }
    &:has(:checked) {
      background: var(--accent-wash);
    }
    & input {
      flex: none;
    }
  }
</style>
