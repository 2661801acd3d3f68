<!-- @component What an import would add, repair and leave out, and the choice to go ahead. -->
<script lang="ts">
  import type { ImportPreview } from '../../app/api/corpus.ts';
  import type { ChosenPath } from '../../app/api/request.ts';
  import { UNNAMED } from '../../app/model/identity.ts';
  import Dialog from '../shared/Dialog.svelte';
  import IntakeSummary from '../shared/IntakeSummary.svelte';
  import NoticeList from '../shared/NoticeList.svelte';
  import { notify, runJob } from '../shared/activity.svelte.ts';
  import { session } from '../shared/session.svelte.ts';
  import { beforeIntake } from '../shared/undo-intake.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';
  import RepairGroups from './RepairGroups.svelte';

  interface Props {
    preview: ImportPreview;
    paths: ChosenPath[];
    /** Those that restore what was published without text. */
    papers: ChosenPath[];
    onpapers: () => void;
    /** The input is a model's run after all. */
    onrun: (path: ChosenPath) => void;
    onclose: () => void;
  }
  const { preview, paths, papers, onpapers, onrun, onclose }: Props = $props();
  const { report, problem, runs } = $derived(preview);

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
      (report?.notices ?? []).map((notice) => ({
        ...notice,
        file: shortened(notice.file),
        message: shortened(notice.message),
      })),
      ({ level }) => level,
    ),
  );
  const unnamed = $derived(report?.annotators.find(({ name }) => name === UNNAMED));
  /** Nameless answers that come without their papers are most often a system's run. */
  const mayBeRun = $derived(!!unnamed && report?.added.topics === 0);
  const run = $derived(runs[0] === undefined ? mayBeRun && paths.length === 1 && paths[0] : paths[runs[0]]);
  let annotator = $state('');

  async function add(): Promise<void> {
    const input = { paths, papers, annotator: annotator.trim() || undefined, previewed: true };
    onclose();
    const announce = await beforeIntake();
    const done = await runJob('Importing', 'corpus.import', input);
    if (!done) return;
    const answers = done.annotators.reduce((sum, { added, changed }) => sum + added + changed, 0);
    const isNew = answers > 0 || done.changes.length > 0 || Object.values(done.added).some(Boolean);
    if (isNew) await announce(`Imported ${counted(done.added.topics, 'new topic')} and ${counted(answers, 'answer')}.`);
    else notify('The import added no topic, citance or answer.');
  }
</script>

<Dialog title="Import" width={680} {onclose}>
  {#if !report}
    {#if runs.length > 0}
      <p>This is a model's run. Its proposals are nobody's answers, so they cannot be imported as such.</p>
    {:else}<p class="callout danger problem" role="alert">{shortened(problem)}</p>{/if}
  {:else}
    <form id="import" class="stack" onsubmit={(event) => (event.preventDefault(), add())}>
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
      <IntakeSummary annotators={report.annotators} changes={report.changes} />
      {#if unnamed}
        <label class="field">
          <span>{counted(unnamed.added + unnamed.changed, 'answer names', 'answers name')} nobody. Who answered?</span>
          <input
            required={mayBeRun}
            placeholder={mayBeRun ? 'A person, not a model' : 'Leave empty if it is not known'}
            bind:value={annotator}
          />
        </label>
      {/if}
      {#if refused.length > 0}
        <p class="callout warning">
          {counted(refused.length, 'file or record', 'files or records')} will be left out.
        </p>
        <NoticeList notices={refused} />
      {:else if repaired.length === 0}
        <p class="soft">Every file was read without a repair.</p>
      {/if}
      {#if repaired.length > 0}<RepairGroups repairs={repaired} />{/if}
    </form>
  {/if}
  {#snippet actions()}
    {#if run && session.project.mode === 'assisted'}
      <button class="button" onclick={() => onrun(run)}>It is a model's run…</button>
    {/if}
    <span class="grow"></span>
    <button class="button" onclick={onclose}>Cancel</button>
    {#if preview.needsPapers}<button class="button primary" onclick={onpapers}>
        Choose the folder of papers…
      </button>{/if}
    {#if report}<button class="button primary" form="import">Import</button>{/if}
  {/snippet}
</Dialog>

<style>
  .problem {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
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
