import type { ExportChoice, ExportPreview, ExportReport } from '../../../app/api/corpus.ts';
import { ownedBy, writeIntoFolder, type Destination } from '../outputs/write.ts';
import { doubtfulPlaces, unlicensedIn } from '../release/release-rows.ts';
import { refuseLeftovers, releaseOutputs } from '../release/release.ts';
import { stepwise } from '../steps.ts';
import type { Job, Workspace } from '../workspace.ts';
import { exportOutputs, exportSteps } from './export-outputs.ts';
import { checkedChoice } from './exported-topics.ts';

export async function previewExport({ store }: Workspace, asked: ExportChoice, job: Job): Promise<ExportPreview> {
  const choice = checkedChoice(store, asked);
  const preview = await stepwise(exportSteps(store, choice, { dry: true }), job);
  const publishes = choice.format === 'release' && choice.text !== false;
  return {
    ...preview,
    doubtful: choice.pseudonyms ? doubtfulPlaces(store, choice) : [],
    ...(publishes && { unlicensed: unlicensedIn(store) }),
  };
}

/** The official scorer takes a file's name up to its first underscore or dot for the topic. */
function unscorableTopics(ids: string[]): string[] {
  const odd = ids.filter((id) => /[._]/.test(id));
  const cure = "The official scorer skips such topics; Citespan's own scoring does not.";
  return odd.length > 0 ? [`Topic ids such as ${odd[0]} have an underscore or a dot. ${cure}`] : [];
}

/** With `ask`, someone's file that is in the way stops the export, so that the window can ask about it. */
export async function exportProject(
  workspace: Workspace,
  { folder, ask }: { folder: string; ask?: boolean },
  asked: ExportChoice,
  job: Job,
): Promise<ExportReport> {
  const { store } = workspace;
  const choice = checkedChoice(store, asked);
  const { format, pseudonyms = false } = choice;
  const [csv, release] = [format === 'csv', format === 'release'];
  const destination: Destination = {
    path: folder,
    by: ownedBy(`export ${format}${pseudonyms ? ' under pseudonyms' : ''}`, store),
    signal: job.signal,
    whole: true,
    ask,
    folders: csv ? ['Task1'] : [],
    published: release,
    check: release ? (site, paths) => refuseLeftovers(site, paths, pseudonyms || choice.text === false) : undefined,
  };
  const { result, files, warnings } = await writeIntoFolder(workspace, destination, async (draft) => {
    if (release) {
      await draft.add(await releaseOutputs(workspace, choice, exportOutputs, job));
      return previewExport(workspace, choice, job);
    }
    return stepwise(exportSteps(store, choice), job, ({ outputs }) => outputs && draft.add(outputs));
  });
  return { ...result, files, warnings: [...warnings, ...(csv ? unscorableTopics(store.topicIds()) : [])] };
}
