import { readFileSync, statSync } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import type { ShareReport } from '../../../app/api/team.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { standingsBySubject } from '../../../app/history/heads.ts';
import type { Mode } from '../../../app/model/answer.ts';
import { BATCH, type Batch } from '../../../app/model/batch.ts';
import { annotatorName } from '../../../app/model/identity.ts';
import { failureOf, Refusal } from '../../../app/model/refusal.ts';
import { PROJECT, type Revision } from '../../../app/model/revision.ts';
import type { Source } from '../../../app/model/rows.ts';
import { workText } from '../../../app/reports/work-text.ts';
import { readProjectRows } from '../../store/copies.ts';
import { keepProposals, keptProposals } from '../../store/kept-proposals.ts';
import { writeOutgoing } from '../../store/outgoing.ts';
import type { Store } from '../../store/store.ts';
import { ownedBy, writeOneFile } from '../outputs/write.ts';
import { currentBody, nextRevision } from '../project/chains.ts';
import { citancesOf } from '../project/citances.ts';
import { runSetup, SETUP } from '../project/run-in-use.ts';
import { referencePaper } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';
import { batchRows } from './batch.ts';

export interface ShareOptions {
  out: string;
  pdfs: boolean;
  /** Without it, the whole project is shared. */
  batch?: { for?: string; topics?: string[]; mode?: Mode };
}

/** What people did, as against what only describes the papers or the file. */
const isWork = ({ kind, author }: Revision): boolean => author !== '' && kind !== 'assignment' && kind !== 'handout';

function refuseLostWork(project: Store, target: string, outgoing: ReadonlySet<string>): void {
  const lost = readProjectRows(target).revisions.filter((revision) => isWork(revision) && !outgoing.has(revision.id));
  if (lost.length === 0) return;
  const held = new Set(project.allRevisions().map(({ id }) => id));
  const cure = lost.every(({ id }) => held.has(id))
    ? 'Choose another name.'
    : 'Merge it first, or choose another name.';
  throw new Refusal('not-allowed', `${target}: it holds work that the new file would lack: ${workText(lost)}. ${cure}`);
}

/** What is not asked for stays as it is here: a part of a batch is still that annotator's, in their mode. */
function batchOf(store: Store, wanted: NonNullable<ShareOptions['batch']>): Batch {
  const own = store.local<Batch>(BATCH);
  const name = wanted.for === undefined ? (own?.for ?? null) : annotatorName(wanted.for);
  const subject = name && joinedNames(store.revisions('alias'))(name);
  const assigned = subject ? currentBody(store, { kind: 'assignment', topic: PROJECT, subject }) : null;
  return { for: name, mode: wanted.mode ?? own?.mode ?? assigned?.mode ?? 'assisted' };
}

/** Null if a located file has gone. A location can come from someone else's project, so only a PDF is ever taken. */
function pdfBytes({ bytes, path }: Source): Uint8Array | null {
  if (bytes || !path || !statSync(path, { throwIfNoEntry: false })?.isFile()) return bytes;
  const found = readFileSync(path);
  return found.subarray(0, 1024).includes('%PDF-') ? found : null;
}

function pdfIds(store: Store, topic: string): string[] {
  return [...standingsBySubject(store.revisions('pdf', topic)).values()].flatMap(
    ({ current }) => current.body?.source ?? [],
  );
}

/** Notes who was given which topics, for the Team screen. The batch is written by now, so a failure is only a warning. */
function noteHandout(workspace: Workspace, batch: Batch | null, topics: readonly string[]): string[] {
  const { store } = workspace;
  if (!batch?.for || store.local(BATCH)) return [];
  const keys = topics.map((topic) => ({ kind: 'handout' as const, topic, subject: batch.for! }));
  const fresh = keys.filter((key) => currentBody(store, key)?.mode !== batch.mode);
  try {
    workspace.add({ revisions: fresh.map((key) => nextRevision(workspace, key, { mode: batch.mode })) });
    return [];
  } catch (error) {
    return [`The Team screen will not list this batch. ${failureOf(error).message}`];
  }
}

/** Writes a snapshot of the project, or a batch, as one file. */
export async function share(
  workspace: Workspace,
  { out, pdfs, batch: wanted }: ShareOptions,
  job: Job,
): Promise<ShareReport> {
  const { store } = workspace;
  const batch = wanted ? batchOf(store, wanted) : null;
  const topics = [...new Set(wanted?.topics ?? store.topicIds())];
  for (const topic of wanted?.topics ?? []) referencePaper(store, topic);

  const report: ShareReport = { batch, topics: topics.length, citances: 0, pdfs: 0, missingPdfs: [], warnings: [] };
  let outgoing = new Set<string>();
  const fill = async (draft: Store): Promise<void> => {
    if (batch) {
      draft.setLocal(BATCH, batch);
      draft.add(batchRows(store, batch, PROJECT));
      if (batch.mode !== 'blind') draft.setLocal(SETUP, runSetup(store));
    }
    for (const [done, topic] of topics.entries()) {
      job.report({ step: topic, done, total: topics.length });
      if (batch) draft.add(batchRows(store, batch, topic));
      if (batch && batch.mode !== 'blind') keepProposals(draft, keptProposals(store, ['topic', topic]));
      report.citances += citancesOf(draft, topic).length;
      for (const id of pdfs ? pdfIds(store, topic) : []) {
        const source = store.source(id);
        const bytes = source && pdfBytes(source);
        if (bytes) report.pdfs += draft.add({ sources: [{ ...source, path: null, bytes }] }).sources;
        else if (source?.path) report.missingPdfs.push(source.path);
      }
      await breathe();
      job.signal.throwIfAborted();
    }
    outgoing = new Set(draft.allRevisions().map(({ id }) => id));
  };
  const destination = {
    path: out,
    by: ownedBy('share', store),
    signal: job.signal,
    checkProject: (path: string) => refuseLostWork(store, path, outgoing),
  };
  const { warnings } = await writeOneFile(workspace, destination, (aside) =>
    writeOutgoing(batch ? null : store, aside, fill),
  );
  return { ...report, warnings: [...warnings, ...noteHandout(workspace, batch, topics)] };
}
