<!-- @component What some files would add to the project, and the choice to add it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { ChosenPath } from '../../app/api/request.ts';
  import type { MergeReport } from '../../app/api/team.ts';
  import { failureOf } from '../../app/model/refusal.ts';
  import IntakeSummary from '../shared/IntakeSummary.svelte';
  import { runJob } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { openProject } from '../shared/project-files.ts';
  import { beforeIntake } from '../shared/undo-intake.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';

  const { files, onclose }: { files: ChosenPath[]; onclose: () => void } = $props();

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
    const announce = await beforeIntake();
    const added = await runJob('Merging', 'team.merge', input);
    if (!added) return;
    const answers = added.annotators.reduce((sum, one) => sum + one.added + one.changed, 0);
    await announce(`Merged ${counted(input.files.length, 'file')}, with ${counted(answers, 'new or changed answer')}.`);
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
      <IntakeSummary annotators={report.annotators} changes={report.changes} />
      {#if additions(report)}<p>It adds {additions(report)}.</p>{/if}
      <p class="soft">The merge can be taken back afterwards.</p>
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
  .files {
    overflow-wrap: anywhere;
  }
</style>
