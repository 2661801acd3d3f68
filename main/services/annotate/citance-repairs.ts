import { asOneStep } from '../../../app/history/undo.ts';
import { citanceId, distinctCitances, type Citance } from '../../../app/model/citance.ts';
import { textOf, type Paper } from '../../../app/model/paper.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { importedRevision, type Revision } from '../../../app/model/revision.ts';
import type { Store } from '../../store/store.ts';
import { citancesOf } from '../project/citances.ts';
import { viewerOf } from '../project/settings.ts';
import { paperOf } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { placeOf } from './place.ts';
import { repairOf, wordingSeen } from './repair-revisions.ts';

type Extent = Pick<Citance, 'text' | 'sids'>;

function listedCitance(store: Store, topic: string, id: string): Citance {
  const citance = distinctCitances(store.citances(topic)).find((listed) => listed.id === id);
  if (!citance) throw new Refusal('not-found', `Topic ${topic} has no such citance. Open the topic again.`);
  return citance;
}

function citingPaper(store: Store, topic: string, work: string): Paper {
  const paper = paperOf(store, topic, work);
  if (!paper) throw new Refusal('not-found', `The project does not hold the text of ${work}. Add that paper first.`);
  return paper;
}

function extentOf(paper: Paper, indexes: number[]): Extent {
  const sentences = paper.sentences.filter((_, index) => indexes.includes(index));
  if (sentences.length === 0)
    throw new Refusal('bad-input', 'A citance needs at least one sentence. Reject it instead.');
  return {
    text: sentences.map((sentence) => textOf(paper, sentence)).join(' '),
    sids: sentences.flatMap(({ sid }) => sid ?? []),
  };
}

/** A new citance's rows. Its chain starts out rejected, so that undoing the addition hides it. */
function added(
  workspace: Workspace,
  fields: Omit<Citance, 'id' | 'listing'>,
): { citance: Citance; hidden: Revision<'repair'>; shown: Revision<'repair'> } {
  const listed = workspace.store.citances(fields.cited);
  let occurrence = 0;
  while (listed.some(({ id }) => id === citanceId(fields, occurrence))) occurrence++;
  const position = Math.max(-1, ...listed.map(({ listing }) => listing.position)) + 1;
  const number = Math.max(position, ...listed.map(({ listing }) => parseInt(listing.number) || 0)) + 1;
  const listing = { by: null, position, number: String(number), cells: {} };
  const citance = { ...fields, id: citanceId(fields, occurrence), listing };

  const key = { kind: 'repair' as const, topic: citance.cited, subject: citance.id };
  const body = { text: citance.text, sids: citance.sids, rejected: false };
  const hidden = importedRevision({ ...key, author: '', body: { ...body, rejected: true } });
  return { citance, hidden, shown: workspace.revision({ ...key, parents: [hidden.id], body }) };
}

export function setExtent(workspace: Workspace, topic: string, id: string, sentences: number[]): void {
  const citance = listedCitance(workspace.store, topic, id);
  const extent = extentOf(citingPaper(workspace.store, topic, citance.citing), sentences);
  workspace.add({ revisions: [repairOf(workspace, citance, extent)] });
}

export function addCitance(workspace: Workspace, topic: string, work: string, sentences: number[]): string {
  const extent = extentOf(citingPaper(workspace.store, topic, work), sentences);
  const { citance, hidden, shown } = added(workspace, { ...extent, cited: topic, citing: work, marker: '' });
  workspace.add({ citances: [citance], revisions: [hidden, shown] });
  return citance.id;
}

/** The answers stay with the original, and the two share its marker. */
export function splitCitance(workspace: Workspace, topic: string, id: string, moved: number[]): string {
  const original = listedCitance(workspace.store, topic, id);
  const { citing, marker } = original;
  const paper = citingPaper(workspace.store, topic, citing);
  const place = placeOf({ ...original, ...wordingSeen(workspace, original) }, paper);
  const kept = extentOf(
    paper,
    place.filter((index) => !moved.includes(index)),
  );
  const { citance, hidden, shown } = added(workspace, { ...extentOf(paper, moved), cited: topic, citing, marker });
  const step = asOneStep<Revision>([shown, repairOf(workspace, original, kept)]);
  workspace.add({ citances: [citance], revisions: [hidden, ...step] });
  return citance.id;
}

export function setRejected(workspace: Workspace, topic: string, id: string, rejected: boolean): void {
  workspace.add({ revisions: [repairOf(workspace, listedCitance(workspace.store, topic, id), { rejected })] });
}

export function rejectedCitances(workspace: Workspace, topic: string): Citance[] {
  const { store } = workspace;
  const inUse = new Set(citancesOf(store, topic, { viewer: viewerOf(workspace) }).map(({ id }) => id));
  return distinctCitances(store.citances(topic)).filter(({ id }) => !inUse.has(id));
}
