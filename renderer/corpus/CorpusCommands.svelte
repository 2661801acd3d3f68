<!-- @component Importing and exporting, from any screen. -->
<script lang="ts">
  import type { ImportPreview } from '../../app/api/corpus.ts';
  import type { ChosenPath } from '../../app/api/request.ts';
  import type { Intake } from '../../app/model/intake.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { notify, runJob } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import { replacing } from '../shared/export-to.svelte.ts';
  import { ensureProject } from '../shared/project-files.ts';
  import { go, refreshSession, session } from '../shared/session.svelte.ts';
  import { undoIntake } from '../shared/undo-intake.ts';
  import { dateAndTime, fileNameOf } from '../shared/wording.ts';
  import ExportDialog from './ExportDialog.svelte';

  let importing = $state.raw<{ preview: ImportPreview; paths: ChosenPath[]; papers: ChosenPath[] } | null>(null);
  let undoing = $state.raw<Intake | null>(null);
  let run = $state.raw<ChosenPath | null>(null);
  let exporting = $state(false);

  export async function importPaths(paths: ChosenPath[], papers: ChosenPath[] = []): Promise<void> {
    const [first] = paths;
    if (!first) return;
    const name = fileNameOf(first.chosenPath);
    if (!(await ensureProject(name.replace(/\.(?:zip|jsonl|csv|txt)$/i, '')))) return;
    const preview = await runJob(`Reading ${name}`, 'corpus.previewImport', { paths, papers });
    const isRun = preview && !preview.report && paths.length === 1 && preview.runs.length > 0;
    if (isRun && session.project.mode === 'assisted') run = first;
    else if (preview) importing = { preview, paths, papers };
  }

  async function restore({ paths, papers }: NonNullable<typeof importing>): Promise<void> {
    const more = await call('shell.choose', { what: 'folder', title: 'Choose the folder that holds the papers' });
    if (more.length === 0) return;
    importing = null;
    await importPaths(paths, [...papers, ...more]);
  }

  async function openExample(): Promise<void> {
    await call('shell.openExample', {});
    await refreshSession();
    const report = await runJob('Preparing the example', 'corpus.importExample', {});
    if (report) go({ screen: 'annotate', topic: report.topics[0] });
  }

  async function askToUndo(): Promise<void> {
    undoing = await call('corpus.lastIntake', {});
    if (!undoing) notify('There is no import or merge to take back.');
  }

  async function choose(what: 'folder' | 'files', title: string): Promise<void> {
    await importPaths(await call('shell.choose', { what, title }));
  }

  offerCommands(() =>
    [
      { id: 'project.example', title: 'Open the example', run: openExample },
      {
        id: 'import.folder',
        title: 'Import a corpus folder',
        run: () => choose('folder', 'Choose a topic folder, or a folder of topics'),
      },
      {
        id: 'import.files',
        title: 'Import files or a ZIP',
        run: () => choose('files', 'Choose a ZIP or annotation files'),
      },
      ...(session.shell?.project
        ? [
            { id: 'export', title: 'Export', keys: ['Mod+E'], run: () => (exporting = true) },
            { id: 'import.undo', title: 'Take back the last import or merge…', run: askToUndo },
          ]
        : []),
    ].map((command) => ({ ...command, group: 'Everywhere' })),
  );
</script>

{#if importing}
  {const shown = $derived(importing)}
  {#await import('./ImportDialog.svelte') then { default: ImportDialog }}
    <ImportDialog
      {...shown}
      onrun={(path) => ([run, importing] = [path, null])}
      onpapers={() => restore(shown)}
      onclose={() => (importing = null)}
    />
  {/await}
{/if}
{#if run}
  {const path = $derived(run)}
  {#await import('../shared/KeepRunDialog.svelte') then { default: KeepRunDialog }}
    <KeepRunDialog {path} onclose={() => (run = null)} />
  {/await}
{/if}
{#if replacing.question}
  {const { text, answer } = $derived(replacing.question)}
  <Dialog title="Replace these files?" onclose={() => answer(false)}>
    <p style:overflow-wrap="anywhere">{text}</p>
    {#snippet actions()}
      <button class="button primary" onclick={() => answer(false)}>Cancel</button>
      <button class="button" onclick={() => answer(true)}>Replace</button>
    {/snippet}
  </Dialog>
{/if}
{#if undoing}
  <Dialog title="Take back the last {undoing.kind}?" onclose={() => (undoing = null)}>
    <p>
      What {undoing.files.join(', ')} added on {dateAndTime(undoing.at)} will be removed. You can bring it in again.
    </p>
    {#snippet actions()}
      <button class="button" onclick={() => (undoing = null)}>Cancel</button>
      <button class="button primary" onclick={() => (void undoIntake(undoing!), (undoing = null))}>Take it back</button>
    {/snippet}
  </Dialog>
{/if}
{#if exporting && session.shell?.project}<ExportDialog onclose={() => (exporting = false)} />{/if}
