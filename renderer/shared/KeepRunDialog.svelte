<!-- @component Names another model's run, keeps it as proposals, and says what of it did not fit. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { KeptRunReport } from '../../app/api/proposals.ts';
  import type { ChosenPath } from '../../app/api/request.ts';
  import { notify, runJob } from './activity.svelte.ts';
  import { call } from './api.svelte.ts';
  import Dialog from './Dialog.svelte';
  import { liveQuery } from './live-query.svelte.ts';
  import NoticeList from './NoticeList.svelte';
  import { go } from './session.svelte.ts';
  import { counted, fileNameOf } from './wording.ts';

  const { path, onclose }: { path: ChosenPath; onclose: () => void } = $props();

  const file = untrack(() => fileNameOf(path.chosenPath));
  let name = $state(file.replace(/\.(?:jsonl|zip|csv)$/i, ''));
  let problem = $state('');
  let kept = $state.raw<KeptRunReport>();
  const runs = liveQuery(() => call('runs.list', {}));
  const replaces = $derived(runs.value?.some((run) => run.name === name.trim()));
  const shortened = (text: string): string => text.replaceAll(path.chosenPath, file);

  function summaryOf(report: KeptRunReport): string {
    const rest = report.lacking > 0 ? ` The default ranker stands in for the other ${report.lacking}.` : '';
    return `${report.name} now proposes for ${counted(report.citances, 'citance')}.${rest}`;
  }

  async function keep(): Promise<void> {
    const report = await runJob(`Reading ${file}`, 'runs.keep', { path, name }, ({ message }) => !!(problem = message));
    if (!report) return;
    if (report.warnings.length + report.notices.length > 0) return void (kept = report);
    notify(summaryOf(report));
    onclose();
  }

  function score(): void {
    const files = [path];
    onclose();
    go({ screen: 'experiments', files });
  }
</script>

<Dialog title="A model's run" width={560} {onclose}>
  {#if kept}
    <div class="stack">
      <p role="status">{summaryOf(kept)}</p>
      {#each kept.warnings as warning (warning)}<p class="callout warning">{shortened(warning)}</p>{/each}
      {#if kept.notices.length > 0}<NoticeList
          notices={kept.notices.map((one) => ({ ...one, file: shortened(one.file) }))}
        />{/if}
    </div>
  {:else}
    <form id="keep-run" class="stack" onsubmit={(event) => (event.preventDefault(), keep())}>
      <p>{file} can make the proposals for people to correct. It never counts as anyone's answers.</p>
      <label class="field">
        <span>Its name</span>
        <input required pattern=".*\S.*" bind:value={name} />
      </label>
      {#if replaces}<p class="callout warning">The run that has this name now will be replaced.</p>{/if}
      {#if problem}<p class="callout danger" role="alert">{shortened(problem)}</p>{/if}
    </form>
  {/if}
  {#snippet actions()}
    {#if kept}
      <button class="button primary" onclick={onclose} {@attach (button) => button.focus()}>Done</button>
    {:else}
      <button class="button" onclick={score}>Score it as a run</button>
      <span class="grow"></span>
      <button class="button" onclick={onclose}>Cancel</button>
      <button class="button primary" form="keep-run">Keep as proposals</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
