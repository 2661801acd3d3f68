<!-- @component What some files would add to the project, and the choice to add it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { ChosenPath } from '../../app/api/request.ts';
  import type { MergeReport } from '../../app/api/team.ts';
  import { failureOf } from '../../app/model/refusal.ts';
  import { notify, runJob } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { openProject } from '../shared/project-files.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';

  const { files, onclose }: { files: ChosenPath[]; onclose: () => void } = $props();

  const SETTINGS = { guidelines: 'It changes the guidelines.', scheme: 'It changes the facet scheme.' };
  const closing = new AbortController();
  let report = $state.raw<MergeReport>();
  let problem = $state<string>();

  call('team.previewMerge', { files: untrack(() => files) }, { signal: closing.signal }).then(
    (reply) => (report = reply),
    (error: unknown) => (problem = failureOf(error).message),
  );
  onDestroy(() => closing.abort());

  function additions({ topics, citances, pdfs, rulings }: MergeReport): string {
    const counts = Object.entries({ topic: topics, citance: citances, PDF: pdfs, ruling: rulings });
    return counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])).join(', ');
  }

  async function merge(): Promise<void> {
    const input = { files };
    onclose();
    const added = await runJob('Merging', 'team.merge', input);
    if (!added) return;
    const answers = added.annotators.reduce((sum, one) => sum + one.added + one.changed, 0);
    notify(`Merged ${counted(input.files.length, 'file')}, with ${counted(answers, 'new or changed answer')}.`);
  }

  async function openInstead(): Promise<void> {
    const [file] = files;
    onclose();
    await openProject(file!);
  }
</script>

<Dialog title="Bring back work" width={560} {onclose}>
  <div class="stack">
    <p class="soft files">{files.map(({ chosenPath }) => fileNameOf(chosenPath)).join(', ')}</p>
    {#if problem}
      <p class="callout danger" role="alert">{problem}</p>
    {:else if !report}
      <p role="status">Reading and checking…</p>
    {:else if report.rows === 0}
      <p role="status">There is nothing to add: the project holds all of this already.</p>
    {:else}
      {#if report.annotators.length > 0}
        <table class="table">
          <thead><tr><th>Annotator</th><th class="numeric">New answers</th><th class="numeric">Changed</th></tr></thead>
          <tbody>
            {#each report.annotators as { name, added, changed } (name)}
              <tr><th scope="row">{name}</th><td class="numeric">{added}</td><td class="numeric">{changed}</td></tr>
            {/each}
          </tbody>
        </table>
      {:else}<p>There are no new answers in it.</p>{/if}
      {#if additions(report)}<p>It adds {additions(report)}.</p>{/if}
      {#each report.settings as setting (setting)}<p class="callout warning">{SETTINGS[setting]}</p>{/each}
      {#if report.forks > 0}
        <p class="callout warning">
          {counted(report.forks, 'item')} will need settling, having been changed in two places.
        </p>
      {/if}
      {#if report.stale > 0}
        <p class="callout warning">
          {counted(report.stale, 'ruling')} will be flagged, because answers behind them change.
        </p>
      {/if}
      <p class="soft">Nothing is overwritten, and a snapshot is taken first.</p>
    {/if}
  </div>
  {#snippet actions()}
    {#if files.length === 1 && !problem}<button class="button quiet" onclick={openInstead}>
        Open this file instead
      </button>{/if}
    <span class="grow"></span>
    <button class="button" onclick={onclose}>{report?.rows ? 'Cancel' : 'Close'}</button>
    {#if report?.rows}<button class="button primary" {@attach (button) => button.focus()} onclick={merge}>
        Merge
      </button>{/if}
  {/snippet}
</Dialog>

<style>
  .files,
  th {
    overflow-wrap: anywhere;
  }
</style>
