<!-- @component The papers of a folder, with who cites each. Those that are ticked become topics. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { FolderPaper } from '../../app/api/papers.ts';
  import type { Draft } from './draft.svelte.ts';
  import FolderPaperDetails from './FolderPaperDetails.svelte';

  let { draft, current = $bindable() }: { draft: Draft; current: string | null } = $props();
  const { folder } = $derived(draft);

  type Order = (a: FolderPaper, b: FolderPaper) => number;
  const byWords = new Intl.Collator(undefined, { numeric: true }).compare;
  const citancesOf = ({ citedBy }: FolderPaper): number => citedBy.flatMap(({ citances }) => citances).length;
  const surnameOf = ({ authors }: FolderPaper): string => authors[0]?.split(',')[0]?.split(' ').at(-1) ?? '';
  const COLUMNS: { title: string; width?: string; order: Order; startsHigh?: boolean }[] = [
    { title: 'Paper', order: (a, b) => byWords(a.title, b.title) },
    { title: 'Authors', width: '17%', order: (a, b) => byWords(surnameOf(a), surnameOf(b)) },
    { title: 'Year', width: '64px', order: (a, b) => byWords(a.year, b.year) },
    { title: 'Cited by', width: '22%', order: (a, b) => a.citedBy.length - b.citedBy.length, startsHigh: true },
    { title: 'Citances', width: '92px', order: (a, b) => citancesOf(a) - citancesOf(b), startsHigh: true },
  ];

  let sorted = $state({ column: 3, descending: true });
  let opened = $state<string | null>(null);
  const shown = $derived(
    folder.papers.toSorted((a, b) => (sorted.descending ? -1 : 1) * COLUMNS[sorted.column]!.order(a, b)),
  );
  const ticked = $derived(new Set(folder.ticked));
  const remarked = $derived(new Set(draft.cards.flatMap(({ file, notices }) => (notices.length > 0 ? file : []))));
</script>

<div class="card">
  <table class="table" aria-label="Papers" onpointerleave={() => (current = opened)}>
    <thead>
      <tr>
        <th style:width="40px">
          <input
            type="checkbox"
            aria-label="Every paper that is cited"
            checked={ticked.size > 0}
            indeterminate={ticked.size > 0 && ticked.size < folder.cited.length}
            onchange={() =>
              folder.tick(
                folder.cited.map(({ id }) => id),
                ticked.size === 0,
              )}
          />
        </th>
        {#each COLUMNS as { title, width, startsHigh = false }, column (title)}
          {const active = $derived(sorted.column === column)}
          <th style:width aria-sort={active ? (sorted.descending ? 'descending' : 'ascending') : undefined}>
            <button
              class="row"
              onclick={() => (sorted = { column, descending: active ? !sorted.descending : startsHigh })}
            >
              {title}
              {#if active && sorted.descending}<ChevronDown size={12} />{:else if active}<ChevronUp size={12} />{/if}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each shown as paper (paper.id)}
        {const { id, title, authors, year, citedBy, isTopic, files } = $derived(paper)}
        {const citers = $derived(citedBy.map((citing) => citing.id).join(', '))}
        <tr onpointerenter={() => (current = id)} onfocusin={() => (current = id)}>
          <td>
            {#if citedBy.length > 0}
              <input
                type="checkbox"
                aria-label="{isTopic ? 'Extend' : 'Make'} the topic {id}"
                checked={ticked.has(paper)}
                onchange={({ currentTarget }) => folder.tick([id], currentTarget.checked)}
              />
            {/if}
          </td>
          <td>
            <button
              class="paper row"
              aria-expanded={opened === id}
              onclick={() => (opened = opened === id ? null : id)}
            >
              {#if opened === id}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
              <span class="grow">
                <span class="title" {title}>{title || id}</span>
                <span class="row soft">
                  <span class="truncate">{id}</span>
                  {#if isTopic}<span class="tag">a topic already</span>{/if}
                  {#if files.length > 1}<span class="tag">{files.length} files</span>{/if}
                  {#if files.some((file) => remarked.has(file))}<span class="tag warning">
                      read in part or mended
                    </span>{/if}
                </span>
              </span>
            </button>
          </td>
          <td class="truncate" title={authors.join(', ')}>{surnameOf(paper)}{authors.length > 1 ? ' et al.' : ''}</td>
          <td>{year}</td>
          <td class="truncate" title={citers}>
            {#if citedBy.length > 0}<b class="numeric">{citedBy.length}</b> <span class="soft">{citers}</span>{/if}
          </td>
          <td class="numeric">
            {#if citedBy.length > 0}{folder.newCitances(paper).length}{isTopic ? ' new' : ''}{/if}
          </td>
        </tr>
        {#if opened === id}
          <tr class="details"><td></td><td colspan={COLUMNS.length}><FolderPaperDetails {draft} {paper} /></td></tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    padding: 0;
    overflow: hidden;
  }
  table {
    table-layout: fixed;
  }
  th button {
    gap: var(--space-1);
  }
  th:last-child button {
    margin-left: auto;
  }
  .paper {
    width: 100%;
    gap: var(--space-1);
    text-align: left;
  }
  .title {
    display: -webkit-box;
    overflow: hidden;
    font-weight: 500;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  b {
    margin-right: var(--space-1);
    font-weight: 600;
  }
  tr.details {
    background: var(--desk);
  }
</style>
