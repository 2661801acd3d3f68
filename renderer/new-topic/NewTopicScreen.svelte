<!-- @component From papers to topics: drop, review, create. It also adds citing papers to a topic. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { untrack } from 'svelte';
  import type { CitingReview } from '../../app/api/papers.ts';
  import { runJob } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { keyLabel, offerCommands } from '../shared/commands.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import Page from '../shared/Page.svelte';
  import { go, type Place } from '../shared/session.svelte.ts';
  import Tabs from '../shared/Tabs.svelte';
  import { beforeIntake } from '../shared/undo-intake.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';
  import CitingPaper from './CitingPaper.svelte';
  import { draft, VIEWS } from './draft.svelte.ts';
  import FolderView from './FolderView.svelte';
  import ReferenceCard from './ReferenceCard.svelte';
  import UnusableFiles from './UnusableFiles.svelte';

  const { place }: { place: Place } = $props();

  /** The review waits for a pause in typing. */
  const PAUSE_MS = 120;

  const { folder } = draft;
  let creating = $state(false);
  const isFolder = $derived(draft.view === 'All papers');

  $effect(() => {
    const { files = [], extend, topic } = place;
    untrack(() => {
      if (draft.cards.length === 0 && !draft.reading) draft.clear();
      // The project may have changed while this screen was away.
      else if (files.length === 0 && !draft.reading) void folder.link();
      if (extend && topic) draft.extend(topic);
      void draft.add(files);
    });
  });

  const topics = liveQuery(() => call('project.topics', {}));
  const reviewed = liveQuery(async () => {
    const plan = isFolder ? null : draft.plan;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    return plan && plan === draft.plan ? call('papers.review', plan) : null;
  });
  const review = $derived(draft.plan && reviewed.value);
  const citing = $derived(review?.citing.filter(({ file }) => draft.cards.some((card) => card.file === file)) ?? []);
  const unusable = $derived([
    ...draft.cards.flatMap(({ kind, notices }) => (kind === 'unusable' ? notices : [])),
    ...(review?.notices.filter(({ level }) => level === 'refused') ?? []),
  ]);
  const copies = $derived(review?.notices.filter(({ level }) => level === 'repaired') ?? []);
  const newIn = (papers: Pick<CitingReview, 'citances'>[]): number =>
    papers.flatMap(({ citances }) => citances).filter(({ isNew }) => isNew).length;
  const added = $derived(newIn(citing));
  const uncited = $derived(citing.filter(({ citances }) => citances.length === 0).length);
  const isTaken = $derived(draft.extending === null && !!topics.value?.some(({ id }) => id === draft.id.trim()));
  const isWhole = $derived(isFolder ? folder.ticked.length > 0 && !folder.linking : !!review && !isTaken);
  const isReady = $derived(isWhole && draft.cards.length > 0 && !draft.reading && !creating);

  async function choose(what: 'files' | 'folder'): Promise<void> {
    await draft.add(await call('shell.choose', { what, title: 'Choose papers' }));
  }

  async function discard(): Promise<void> {
    draft.clear();
    await call('papers.forget', {});
  }

  async function createTopic(): Promise<Place | undefined> {
    const announce = await beforeIntake();
    const made = await runJob('Adding the papers', 'papers.add', draft.plan!);
    if (!made) return;
    await announce(`Added ${counted(newIn(made.citing), 'citance')} to ${made.topic}.`);
    return { screen: 'annotate', topic: made.topic };
  }

  async function createTopics(): Promise<Place | undefined> {
    const announce = await beforeIntake();
    const made = await runJob('Adding the papers', 'papers.addFolder', folder.plan);
    if (!made) return;
    const citances = newIn(made.papers.flatMap(({ citedBy }) => citedBy));
    const left = made.notices.map(({ file, message }) => ` ${fileNameOf(file)}: ${message}`).join('');
    await announce(`Added ${counted(citances, 'citance')} to ${counted(made.papers.length, 'topic')}.${left}`);
    return { screen: 'topics' };
  }

  async function create(): Promise<void> {
    if (!isReady) return;
    creating = true;
    const next = await (isFolder ? createTopics() : createTopic());
    creating = false;
    if (!next) return;
    go(next);
    await discard();
  }

  const folderAction = $derived.by(() => {
    const made = folder.ticked.filter(({ isTopic }) => !isTopic).length;
    const extended = folder.ticked.length - made;
    if (extended === 0) return `Create ${counted(made, 'topic')}`;
    return made === 0 ? `Extend ${counted(extended, 'topic')}` : `Create ${counted(made, 'topic')}, extend ${extended}`;
  });
  const action = $derived(isFolder ? folderAction : draft.extending === null ? 'Create topic' : 'Add to topic');
  offerCommands(() => [
    { id: 'new-topic.files', title: 'Add papers', group: 'New topic', keys: ['a'], run: () => choose('files') },
    {
      id: 'new-topic.folder',
      title: 'Add a folder of papers',
      group: 'New topic',
      keys: ['f'],
      run: () => choose('folder'),
    },
    { id: 'new-topic.create', title: action, group: 'New topic', keys: ['Mod+Enter'], run: create },
  ]);
</script>

{#snippet choosers(primary: boolean)}
  <button class={['button', { primary }]} onclick={() => choose('files')}>Add papers… <kbd>a</kbd></button>
  <button class="button" onclick={() => choose('folder')}>Add a folder… <kbd>f</kbd></button>
{/snippet}

{#snippet views()}
  <Tabs label="Review" views={VIEWS} shown={draft.view} onshow={(view) => draft.show(view)} />
{/snippet}

<Page
  title={isFolder
    ? 'Topics from papers'
    : draft.extending === null
      ? 'New topic from papers'
      : `Add citing papers to ${draft.extending}`}
  lead={draft.cards.length > 0 ? 'Check what was read. Nothing is saved until you confirm.' : undefined}
>
  {#snippet actions()}
    {#if draft.cards.length > 0}
      <button class="button quiet" disabled={draft.reading > 0 || creating} onclick={discard}>Discard</button>
      {@render choosers(false)}
      <button class="button primary" disabled={!isReady} onclick={create}>
        {action} <kbd>{keyLabel('Mod+Enter')}</kbd>
      </button>
    {/if}
  {/snippet}

  {#if draft.cards.length === 0}
    <div class="drop stack" aria-busy={draft.reading > 0}>
      <FileUp size={32} strokeWidth={1.4} />
      <h2>
        {#if draft.reading}Reading the papers…
        {:else if draft.extending === null}Drop a folder of papers here
        {:else}Drop papers that cite {draft.extending} here{/if}
      </h2>
      <p class="soft">
        PDF, JATS, TEI, S2ORC or plain text, with your BibTeX or RIS file if you have one. Citespan finds who cites
        whom, and lets you check it. A CSV file or a workbook with a “Citation Text” column adds your own list.
      </p>
      <div class="row">{@render choosers(true)}</div>
    </div>
  {:else if isFolder}
    {@render views()}
    <FolderView {draft} />
  {:else}
    {#if draft.papers.length > 0}{@render views()}{/if}
    <div class="columns">
      <ReferenceCard {draft} {review} topics={topics.value ?? []} {isTaken} problem={reviewed.error} />
      <div class="stack">
        {#if unusable.length > 0}<UnusableFiles notices={unusable} onremove={(file) => draft.remove(file)} />{/if}
        <section class="card" aria-labelledby="citing-papers">
          <header class="row">
            <h2 id="citing-papers" class="grow">Citing papers</h2>
            <p class="soft" role="status">
              {counted(added, draft.extending === null ? 'citance' : 'new citance')} from {counted(
                citing.length - uncited,
                'file',
              )}
            </p>
            {#if uncited > 0}<span class="tag warning">{uncited} without a citance</span>{/if}
          </header>
          {#each copies as { file, message }, index (index)}<p class="soft copy">
              {fileNameOf(file)}: {message}
            </p>{/each}
          {#each citing as paper (paper.file)}
            <CitingPaper {draft} {paper} />
          {:else}
            <p class="soft">None yet. Drop the papers that cite this one, or add them later.</p>
          {/each}
        </section>
      </div>
    </div>
  {/if}
</Page>

<style>
  .drop {
    align-items: center;
    justify-content: center;
    min-height: 420px;
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius-l);
    background: var(--paper);
    text-align: center;

    & > :global(svg) {
      color: var(--accent);
    }
    & p {
      max-width: 460px;
      margin-bottom: var(--space-2);
    }
  }
  .columns {
    display: grid;
    grid-template-columns: 360px minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;
  }
  header,
  .copy {
    margin-bottom: var(--space-3);
  }
</style>
