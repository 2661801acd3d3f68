import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { ExportChoice } from '../../app/api/corpus.ts';
import { heads } from '../../app/history/heads.ts';
import type { Judgement, Mode } from '../../app/model/answer.ts';
import { importedRevision } from '../../app/model/revision.ts';
import { sentenceSpans } from '../../app/model/spans.ts';
import { dispatch } from '../../main/services/dispatch.ts';
import { authored } from '../../main/services/project/citances.ts';
import { share } from '../../main/services/team/share.ts';
import type { Workspace } from '../../main/services/workspace.ts';
import { readFiles } from './corpus-files.ts';
import { quietJob, scratchFolder, scratchWorkspace } from './scratch.ts';
import { citancesOf, judgementOf, paperOf, topicRows } from './small-topic.ts';

export const paper = paperOf(Array.from({ length: 25 }, (_, sid) => `Cranes sort log number ${sid}.`));
export const citances = citancesOf(paper, ['Quill sorts logs.', 'Quill is quick.', 'Quill uses cranes.']);
export const topic = paper.work;

/** The lead's project, with one unanswered topic. */
export function leadProject() {
  const lead = scratchWorkspace({ annotator: 'Lead' });
  lead.add(topicRows(paper, citances));
  return lead;
}

/** Writes a snapshot, or a batch, and gives its path. */
export async function sent(workspace: Workspace, batch?: { for: string; mode: Mode }) {
  const out = join(scratchFolder(), 'sent.citespan');
  await share(workspace, { out, pdfs: true, batch }, quietJob);
  return out;
}

/** A batch, opened on the annotator's own laptop. */
export async function laptop(lead: Workspace, annotator: string, mode: Mode = 'blind') {
  return scratchWorkspace({ annotator, path: await sent(lead, { for: annotator, mode }) });
}

export const mergeFiles = (workspace: Workspace, ...paths: string[]) =>
  dispatch(workspace, 'team.merge', { files: paths.map((chosenPath) => ({ chosenPath })) });

export const bringBack = async (lead: Workspace, ...laptops: Workspace[]) =>
  mergeFiles(lead, ...(await Promise.all(laptops.map((one) => sent(one)))));

/** The person at the workspace answers a citance, or withdraws their answer. */
export async function answer(workspace: Workspace, place: number, sids: number[] | null, rest?: Partial<Judgement>) {
  const citance = citances[place]!.id;
  const own = authored(workspace.store, 'judgement', topic).filter(
    ({ subject, author }) => subject === citance && author === workspace.annotator,
  );
  const judgement = sids && { ...judgementOf(paper, sids), ...rest };
  const parents = heads(own).map(({ id }) => id);
  await dispatch(workspace, 'annotate.save', { id: randomUUID(), topic, citance, parents, judgement });
}

export async function caseAt(workspace: Workspace, place: number) {
  return (await dispatch(workspace, 'adjudicate.cases', { topic })).find(
    ({ citance }) => citance.listing.position === place,
  );
}

export async function rule(workspace: Workspace, place: number, sids: number[], note = '', valid: number[] = []) {
  const { parents = [], considered = [] } = (await caseAt(workspace, place)) ?? {};
  const ruling = { answer: judgementOf(paper, sids).answer, alsoValid: sentenceSpans(paper, valid), considered, note };
  await dispatch(workspace, 'adjudicate.rule', { topic, citance: citances[place]!.id, parents, ruling });
}

export async function exported(workspace: Workspace, choice: Pick<ExportChoice, 'format'> & Partial<ExportChoice>) {
  const folder = scratchFolder();
  const report = await dispatch(workspace, 'corpus.export', { ...choice, folder: { chosenPath: folder } });
  return { ...report, folder, files: readFiles(folder) };
}

/** The lead's project, which also holds the paper that each citance stands in, as its sentence 2. */
export function leadWithCitingPapers() {
  const lead = leadProject();
  for (const { citing, text } of citances) {
    const source = paperOf(['Citing', 'Logs are heavy.', text, 'We do otherwise.', 'It rains.'], citing);
    const edition = { kind: 'edition', topic, subject: citing, author: '', body: { paper: source.id } } as const;
    lead.add({ papers: [source], revisions: [importedRevision(edition)] });
  }
  return lead;
}

export const resize = (workspace: Workspace, place: number, sentences: number[]) =>
  dispatch(workspace, 'repair.extent', { topic, citance: citances[place]!.id, sentences });

export const reject = (workspace: Workspace, place: number, rejected = true) =>
  dispatch(workspace, 'repair.reject', { topic, citance: citances[place]!.id, rejected });
