<!-- @component A citing paper, or a list from a spreadsheet, with the citances found in it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { CitingReview } from '../../app/api/papers.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';
  import type { Draft } from './draft.svelte.ts';
  import MarkedCitance from './MarkedCitance.svelte';
  import PointDialog from './PointDialog.svelte';

  const { draft, paper }: { draft: Draft; paper: CitingReview } = $props();

  /** More than this many citances are shown on request. */
  const FIRST_SHOWN = 8;

  let pointing = $state<'entry' | 'sentences' | null>(null);
  let showsAll = $state(false);
  const card = $derived(draft.cards.find(({ file }) => file === paper.file));
  const name = $derived(paper.work || fileNameOf(paper.file));
  const shown = $derived(showsAll ? paper.citances : paper.citances.slice(0, FIRST_SHOWN));
</script>

<article aria-label={name}>
  <header class="row">
    <h3 class="truncate" title={paper.file}>{name}</h3>
    <span class="grow soft truncate" title={card?.title}>{card?.title}</span>
    <span class={['tag', { warning: paper.citances.length === 0 }]}>{counted(paper.citances.length, 'citance')}</span>
    {#if paper.work}
      <button class="button quiet" aria-label="Correct {name}" onclick={() => (pointing = 'sentences')}>
        Correct…
      </button>
    {/if}
    <button class="button quiet icon" aria-label="Remove {name}" onclick={() => draft.remove(paper.file)}>
      <X size={15} />
    </button>
  </header>
  {#each card?.notices ?? [] as { place, message }, index (index)}
    <p class="callout warning">{place && `${place}: `}{message}</p>
  {/each}
  {#if paper.citances.length === 0}
    <div class="row">
      <p class="grow soft">
        {paper.entry
          ? 'Its bibliography lists the reference paper, but no sentence was found that cites it.'
          : 'The reference paper was not found in its bibliography.'}
      </p>
      <button class="button" onclick={() => (pointing = 'entry')}>Point to the entry…</button>
      <button class="button" onclick={() => (pointing = 'sentences')}>Select a citance…</button>
    </div>
  {/if}
  <ul>
    {#each shown as citance, index (index)}
      <li class="reading small"><MarkedCitance {...citance} /></li>
    {/each}
  </ul>
  {#if shown.length < paper.citances.length}
    <button class="link" onclick={() => (showsAll = true)}>Show all {paper.citances.length}</button>
  {/if}
</article>

{#if pointing}<PointDialog {draft} {paper} bind:view={pointing} onclose={() => (pointing = null)} />{/if}

<style>
  article {
    padding: var(--space-2) 0 var(--space-3);
    border-top: 1px solid var(--line);

    &:last-of-type {
      padding-bottom: 0;
    }
  }
  h3 {
    flex: none;
    max-width: 40%;
  }
  li,
  .callout,
  .link {
    margin-top: var(--space-2);
  }
  li {
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
  }
</style>
