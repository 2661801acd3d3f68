<!-- @component Importing and exporting, from any screen. -->
<script lang="ts">
  import type { ImportReport } from '../../app/api/corpus.ts';
  import type { ChosenPath } from '../../app/api/request.ts';
  import { runJob } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import { ensureProject } from '../shared/project-files.ts';
  import { go, refreshSession, session } from '../shared/session.svelte.ts';
  import { fileNameOf } from '../shared/wording.ts';
  import ExportDialog from './ExportDialog.svelte';
  import ImportReportDialog from './ImportReportDialog.svelte';

  let imported = $state.raw<{ report: ImportReport; paths: ChosenPath[] } | null>(null);
  let exporting = $state(false);

  export async function importPaths(paths: ChosenPath[]): Promise<void> {
    const [first] = paths;
    if (!first) return;
    const name = fileNameOf(first.chosenPath);
    if (!(await ensureProject(name.replace(/\.(?:zip|jsonl|csv|txt)$/i, '')))) return;
    const report = await runJob(`Importing ${name}`, 'corpus.import', { paths });
    if (report) imported = { report, paths };
  }

  async function openExample(): Promise<void> {
    await call('shell.openExample', {});
    await refreshSession();
    const report = await runJob('Preparing the example', 'corpus.importExample', {});
    if (report) go({ screen: 'annotate', topic: report.topics[0] });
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
        ? [{ id: 'export', title: 'Export', keys: ['Mod+E'], run: () => (exporting = true) }]
        : []),
    ].map((command) => ({ ...command, group: 'Everywhere' })),
  );
</script>

{#if imported}<ImportReportDialog {...imported} onclose={() => (imported = null)} />{/if}
{#if exporting && session.shell?.project}<ExportDialog onclose={() => (exporting = false)} />{/if}
