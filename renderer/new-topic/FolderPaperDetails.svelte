<!-- @component What was read of one paper of a folder, to be corrected, and the sentences that cite it. -->
<script lang="ts">
  import type { FolderPaper } from '../../app/api/papers.ts';
  import { fileNameOf } from '../shared/wording.ts';
  import type { Draft } from './draft.svelte.ts';
  import MarkedCitance from './MarkedCitance.svelte';

  const { draft, paper }: { draft: Draft; paper: FolderPaper } = $props();
  const { folder } = $derived(draft);
  const { id, doi, pmid, arxiv, license, files } = $derived(paper);
  const facts = $derived(
    [...files.map(fileNameOf), doi && `doi:${doi}`, pmid && `PMID ${pmid}`, arxiv && `arXiv:${arxiv}`, license].filter(
      Boolean,
    ),
  );
  const notices = $derived(draft.cards.flatMap((card) => (files.includes(card.file) ? card.notices : [])));
</script>

<div class="stack" role="group" aria-label="Details of {id}">
  {#if !paper.isTopic}
    <label class="field">
      <span>Title</span>
      <input value={paper.title} onchange={({ currentTarget }) => folder.type(id, { title: currentTarget.value })} />
    </label>
    <div class="row">
      <label class="field grow">
        <span>Authors</span>
        <input
          value={paper.authors.join(', ')}
          onchange={({ currentTarget }) => folder.type(id, { authors: currentTarget.value })}
        />
      </label>
      <label class="field year">
        <span>Year</span>
        <input
          inputmode="numeric"
          pattern={'\\d{4}'}
          title="Four digits, such as 2019"
          value={paper.year}
          onchange={({ currentTarget }) =>
            currentTarget.reportValidity() && folder.type(id, { year: currentTarget.value })}
        />
      </label>
    </div>
  {/if}
  <div class="row">
    <p class="grow soft">{[...(files.length === 0 ? ['Read earlier'] : []), ...facts].join(' · ')}</p>
    {#if files.length > 0}<button class="button quiet" onclick={() => draft.remove(...files)}>
        Leave this paper out
      </button>{/if}
  </div>
  {#each notices as { place, message }, index (index)}<p class="callout warning">
      {place && `${place}: `}{message}
    </p>{/each}
  {#each paper.citedBy as { id: citing, citances } (citing)}
    <div>
      <h3>{citing}</h3>
      {#each citances as citance, index (index)}
        {const sentence = $derived({ topic: id, citing, sid: citance.sids[0] ?? 0 })}
        <label class="citance reading small">
          <input
            type="checkbox"
            disabled={!citance.isNew}
            checked={!folder.isDropped(sentence)}
            onchange={({ currentTarget }) => folder.mark(sentence, currentTarget.checked)}
          />
          <span><MarkedCitance {...citance} /></span>
        </label>
      {:else}
        <p class="soft">Its bibliography lists this paper, but no sentence was found that cites it.</p>
      {/each}
    </div>
  {/each}
</div>

<style>
  .stack {
    padding: var(--space-2) 0 var(--space-3);
    white-space: normal;
  }
  .year {
    width: 72px;
  }
  p {
    overflow-wrap: anywhere;
  }
  .citance {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    margin-top: var(--space-1);

    & input {
      flex: none;
    }
  }
</style>
