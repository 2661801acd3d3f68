<!-- @component The review of a whole folder. -->
<script lang="ts">
  import { counted, fileNameOf } from '../shared/wording.ts';
  import CitationPicture from './CitationPicture.svelte';
  import type { Draft } from './draft.svelte.ts';
  import FolderTable from './FolderTable.svelte';
  import UnusableFiles from './UnusableFiles.svelte';

  const { draft }: { draft: Draft } = $props();
  const { folder } = $derived(draft);

  let current = $state<string | null>(null);
  const unusable = $derived([
    ...draft.cards.flatMap(({ kind, notices }) => (kind === 'unusable' ? notices : [])),
    ...draft.cards
      .filter(({ kind }) => kind === 'list')
      .map(({ file }) => ({
        level: 'refused' as const,
        file,
        place: '',
        message: 'a list of citances belongs to one topic. Add it under One topic.',
      })),
    ...(folder.review?.notices ?? []),
  ]);
  const references = $derived(
    draft.cards.filter(({ kind }) => kind === 'references').map(({ file }) => fileNameOf(file)),
  );
  const citances = $derived(folder.ticked.flatMap((paper) => folder.newCitances(paper)).length);
</script>

{#if unusable.length > 0}<UnusableFiles notices={unusable} onremove={(file) => draft.remove(file)} />{/if}
<p class="soft" role="status">
  {counted(folder.papers.length, 'paper')}.
  {#if folder.cited.length > 0}
    {counted(folder.ticked.length, 'topic')} ticked, with {counted(citances, 'new citance')}.
  {:else}
    None cites another. Add more papers, or open one to correct its title.
  {/if}
  {#if references.length > 0}Details come from {references.join(', ')}.{/if}
</p>
<div class={{ columns: folder.cited.length > 0 }}>
  <FolderTable {draft} bind:current />
  {#if folder.cited.length > 0}<CitationPicture papers={folder.papers} {current} />{/if}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 264px;
    gap: var(--space-4);
    align-items: start;

    @media (width < 1100px) {
      grid-template-columns: minmax(0, 1fr) 200px;
    }
  }
</style>
