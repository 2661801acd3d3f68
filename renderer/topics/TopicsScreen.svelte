<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { TopicRow } from '../../app/api/project.ts';
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands, runCommand } from '../shared/commands.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { topicWithWork } from '../shared/open-work.ts';
  import Page from '../shared/Page.svelte';
  import { go, session } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import FoundCitances from './FoundCitances.svelte';
  import RemovedTopics from './RemovedTopics.svelte';
  import TopicDialog from './TopicDialog.svelte';
  import TopicLine from './TopicLine.svelte';
  import { topicWarmer } from './warm-up.ts';

  /** Rows are drawn in batches as the list is scrolled, which keeps a thousand topics quick. */
  const BATCH = 50;
  /** In pixels. At first there are only enough rows to fill the window. */
  const ROW_HEIGHT = 58;
  /** What can wait keeps off the processor until the first rows are on the screen. */
  const FIRST_FRAME_MS = 150;
  /** One letter is in every citance. */
  const SHORTEST_SEARCH = 2;
  const BY_NUMBER = new Intl.Collator('en', { numeric: true });
  const COLUMNS: { title: string; width?: string; order?: (a: TopicRow, b: TopicRow) => number }[] = [
    { title: 'Paper', order: (a, b) => BY_NUMBER.compare(a.id, b.id) },
    {
      title: 'Your answers',
      width: '140px',
      order: (a, b) => a.answered / (a.citances || 1) - b.answered / (b.citances || 1),
    },
    { title: 'Facets', width: '200px' },
    { title: 'Other annotators', width: '190px', order: (a, b) => a.others.answered - b.others.answered },
    { title: 'Flags', width: '76px', order: (a, b) => b.flagged - a.flagged },
  ];

  const topics = liveQuery(() => call('project.topics', {}));
  const isListed = $derived(!!topics.value);
  const warmUp = topicWarmer();
  let atRest = $state(false);
  $effect(() => {
    if (!isListed) return;
    const timer = setTimeout(() => ((atRest = true), warmUp(session.place.topic)), FIRST_FRAME_MS);
    return () => clearTimeout(timer);
  });
  let search = $state<HTMLInputElement>();
  let edited = $state.raw<TopicRow>();
  let typed = $state('');
  let sorted = $state({ column: 0, reversed: false });
  let drawn = $state(Math.ceil(window.innerHeight / ROW_HEIGHT));

  const all = $derived(topics.value ?? []);
  const shown = $derived.by(() => {
    const words = typed.toLowerCase().split(/\s+/);
    const found = all.filter(({ id, title }) => words.every((word) => `${id} ${title}`.toLowerCase().includes(word)));
    found.sort(COLUMNS[sorted.column]?.order);
    return sorted.reversed ? found.reverse() : found;
  });
  const total = (count: 'citances' | 'answered'): number => all.reduce((sum, topic) => sum + topic[count], 0);

  const unfinished = $derived(total('answered') > 0 ? topicWithWork(all, session.place.topic) : undefined);
  const resume = (): void => unfinished && go({ screen: 'annotate', topic: unfinished.id, resume: true });

  const inCitances = liveQuery(async () => {
    const words = typed.trim();
    return words.length < SHORTEST_SEARCH ? null : { words, ...(await call('annotate.search', { words })) };
  });
  const isSearching = $derived(typed.trim().length >= SHORTEST_SEARCH && inCitances.value?.words !== typed.trim());

  function moveFocus(step: number): void {
    const rows = [...document.querySelectorAll<HTMLElement>('[data-row]')];
    rows[Math.max(0, rows.findIndex((row) => row === document.activeElement) + step)]?.focus();
  }

  function onSearchKey({ key }: KeyboardEvent): void {
    if (key === 'ArrowDown' || key === 'Escape') moveFocus(1);
    else if (key === 'Enter' && (shown[0] || !isSearching)) document.querySelector<HTMLElement>('[data-row]')?.click();
  }

  function drawMoreWhenNear(end: HTMLElement): () => void {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && (drawn += BATCH));
    observer.observe(end);
    return () => observer.disconnect();
  }

  function editFocused(): void {
    const id = document.activeElement?.closest('tr')?.dataset.topic ?? session.place.topic;
    edited = all.find((topic) => topic.id === id) ?? shown[0];
  }

  offerCommands(() => [
    ...(unfinished
      ? [{ id: 'continue', title: 'Continue annotating', group: 'Topics', keys: ['c'], run: resume }]
      : []),
    { id: 'topic.edit', title: 'Rename or remove the topic…', group: 'Topics', keys: ['F2'], run: editFocused },
    {
      id: 'find',
      title: 'Search topics, citances, answers and notes',
      group: 'Topics',
      keys: ['/', 'Mod+F'],
      run: () => search?.select(),
    },
    {
      id: 'down',
      title: 'Next topic',
      group: 'Topics',
      keys: ['j', 'ArrowDown'],
      repeats: true,
      run: () => moveFocus(1),
    },
    {
      id: 'up',
      title: 'Previous topic',
      group: 'Topics',
      keys: ['k', 'ArrowUp'],
      repeats: true,
      run: () => moveFocus(-1),
    },
  ]);
</script>

{#snippet waysIn()}
  <button class="button" onclick={() => runCommand('import.folder')}>Import a corpus…</button>
  <button class="button" onclick={() => runCommand('go.new-topic')}>New topic from papers</button>
{/snippet}

{#if topics.error}
  <Empty title="The topics could not be read">{topics.error}</Empty>
{:else if all.length > 0}
  <Page
    title="Topics"
    lead="{counted(all.length, 'paper')}, {counted(total('citances'), 'citance')}. You have answered {total(
      'answered',
    )}."
  >
    {#snippet actions()}
      <input
        type="search"
        aria-label="Search topics, citances, answers and notes"
        placeholder="Search the project   /"
        bind:this={search}
        bind:value={typed}
        onkeydown={onSearchKey}
      />
      {@render waysIn()}
      <button class="button" onclick={() => runCommand('export')}>Export…</button>
      {#if unfinished}<button class="button primary" title="With {unfinished.id}" onclick={resume}>
          Continue <kbd>c</kbd>
        </button>{/if}
    {/snippet}
    <div class="card" hidden={shown.length === 0}>
      <table class="table">
        <thead>
          <tr>
            {#each COLUMNS as { title, width, order }, column (title)}
              {const active = $derived(sorted.column === column)}
              <th style:width aria-sort={active ? (sorted.reversed ? 'descending' : 'ascending') : undefined}>
                {#if order}
                  <button class="row" onclick={() => (sorted = { column, reversed: active && !sorted.reversed })}>
                    {title}
                    {#if active && sorted.reversed}<ChevronDown size={12} />{:else if active}<ChevronUp
                        size={12}
                      />{/if}
                  </button>
                {:else}{title}{/if}
              </th>
            {/each}
            <th style:width="36px"><span class="visually-hidden">Rename or remove</span></th>
          </tr>
        </thead>
        <tbody>
          {#each shown.slice(0, drawn) as topic (topic.id)}<TopicLine
              {topic}
              onnear={() => warmUp(topic.id)}
              onedit={() => (edited = topic)}
            />{/each}
        </tbody>
      </table>
      {#if atRest && shown.length > drawn}<div class="more" {@attach drawMoreWhenNear}></div>{/if}
    </div>
    {#if inCitances.error}
      <p class="callout danger">The citances could not be searched. {inCitances.error}</p>
    {:else if inCitances.value?.total}
      <FoundCitances {...inCitances.value} />
    {:else if shown.length === 0 && isSearching}
      <p class="soft" role="status">Searching the citances…</p>
    {:else if shown.length === 0}
      <Empty title="Nothing matches">No topic, citance, answer or note has all these words. Try fewer.</Empty>
    {/if}
    {#if atRest}<RemovedTopics />{/if}
  </Page>
{:else if topics.value}
  <Empty title="This project has no topics yet" actions={waysIn}>
    A topic is a paper with the passages that cite it. Import some, or drop a folder, a ZIP or PDFs on this window.
    <RemovedTopics />
  </Empty>
{/if}
{#if edited}<TopicDialog topic={edited} onclose={() => (edited = undefined)} />{/if}

<style>
  .card {
    position: relative;
    padding: 0;
    overflow: hidden;
  }
  table {
    table-layout: fixed;
  }
  th button {
    gap: var(--space-1);
  }
  .more {
    position: absolute;
    bottom: 0;
    width: 1px;
    height: 600px;
  }
</style>
