<!-- @component What an import found, added, repaired and left out. -->
<script lang="ts">
  import type { ImportReport } from '../../app/api/corpus.ts';
  import type { ChosenPath } from '../../app/api/request.ts';
  import Dialog from '../shared/Dialog.svelte';
  import NoticeList from '../shared/NoticeList.svelte';
  import { counted, fileNameOf } from '../shared/wording.ts';
  import RepairGroups from './RepairGroups.svelte';

  const { report, paths, onclose }: { report: ImportReport; paths: ChosenPath[]; onclose: () => void } = $props();

  const LABELS = { topics: 'Topics', citances: 'Citances', judgements: 'Answers', summaries: 'Summaries' };
  const COUNTS = Object.keys(LABELS) as (keyof typeof LABELS)[];

  /** They know where the input lies; the way from there is what tells files apart. */
  function shortened(text: string): string {
    return paths.reduce((short, { chosenPath }) => {
      const within = short.replaceAll(`${chosenPath}/`, '').replaceAll(`${chosenPath}\\`, '');
      return within === chosenPath ? fileNameOf(chosenPath) : within;
    }, text);
  }

  const { refused = [], repaired = [] } = $derived(
    Object.groupBy(
      report.notices.map((notice) => ({ ...notice, file: shortened(notice.file), message: shortened(notice.message) })),
      ({ level }) => level,
    ),
  );
  const nothingNew = $derived(Object.values(report.added).every((count) => count === 0));
</script>

<Dialog title="Import report" width={680} {onclose}>
  <div class="stack">
    <dl>
      {#each COUNTS as count (count)}
        {const found = $derived(report.found[count])}
        {const added = $derived(report.added[count])}
        <div class="card">
          <dt class="eyebrow">{LABELS[count]}</dt>
          <dd>
            <strong class="numeric">{found.toLocaleString('en')}</strong>
            {#if added !== found}<span class="soft">{added.toLocaleString('en')} new</span>{/if}
          </dd>
        </div>
      {/each}
    </dl>
    {#if refused.length > 0}
      <p class="callout warning">
        {counted(refused.length, 'file or record was', 'files or records were')} left out. The rest was taken.
      </p>
      <NoticeList notices={refused} />
    {:else if repaired.length === 0}
      <p class="soft">
        {nothingNew ? 'The project had all of this already.' : 'Every file was read without a repair.'}
      </p>
    {/if}
    {#if repaired.length > 0}<RepairGroups repairs={repaired} />{/if}
  </div>
  {#snippet actions()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-2);
    margin: 0;
  }
  .card {
    padding: var(--space-3);
  }
  dd {
    margin: 0;
  }
  strong {
    margin-right: var(--space-1);
    font-size: 1.6em;
    font-weight: 600;
  }
</style>
