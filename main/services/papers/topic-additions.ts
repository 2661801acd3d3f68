import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { orNoticed, Unreadable } from '../../../app/formats/unreadable.ts';
import { standing } from '../../../app/history/heads.ts';
import { citanceId, type Citance } from '../../../app/model/citance.ts';
import type { Paper } from '../../../app/model/paper.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { importedRevision } from '../../../app/model/revision.ts';
import type { Rows, Source } from '../../../app/model/rows.ts';
import { samePassage } from '../../../app/text/overlap.ts';
import { digestOf } from '../../readers/digest.ts';
import { nextRevision } from '../project/chains.ts';
import { editionChains, editionRows } from '../project/editions.ts';
import type { Workspace } from '../workspace.ts';
import type { PdfFile } from './files.ts';
import { heldPdf } from './pdfs.ts';

export interface TopicAdditions {
  topic: string;
  /** The id of the current edition of each work that the topic has. */
  editions: ReadonlyMap<string, string>;
  addPaper(paper: Paper, pdf: PdfFile | null): void;
  /** False if the topic has it already. `isReread` where it comes from another reading of a stored paper. */
  addCitance(citance: Pick<Citance, 'citing' | 'text' | 'marker' | 'sids'>, isReread?: boolean): boolean;
  /** Call this in a transaction. A PDF that is no longer there joins the notices. */
  save(notices: Notice[]): void;
}

function sourceOf({ id, path }: PdfFile): Source {
  const bytes = readFileSync(path);
  if (digestOf(bytes) !== id)
    throw new Unreadable(path, '', 'it has changed since it was read, so only its text was kept. Add it again.');
  return { id, name: basename(path), path: null, bytes };
}

/** Collects the rows that a topic lacks. They derive from their content, so two people who add the same files agree. */
export function topicAdditions(workspace: Workspace, topic: string): TopicAdditions {
  const { store } = workspace;
  const rows: Omit<Rows, 'sources'> = { papers: [], citances: [], revisions: [] };
  const pdfs = new Map<string, PdfFile>();
  const chains = editionChains(store, topic);
  const editions = new Map(
    [...chains].flatMap(([work, chain]) => {
      const id = standing(chain)?.current.body?.paper;
      return id === undefined ? [] : [[work, id] as const];
    }),
  );
  const stored = store.citances(topic);
  const storedByWork = Map.groupBy(stored, ({ citing }) => citing);
  const storedIds = new Set(stored.map(({ id }) => id));
  const occurrences = new Map<string, number>();
  let position = stored.reduce((next, { listing }) => Math.max(next, listing.position + 1), 0);
  let number = stored.reduce((last, { listing }) => Math.max(last, Number(listing.number) || 0), 0);

  function savePdfs(notices: Notice[]): void {
    const linked = new Set(store.revisions('pdf', topic).map(({ subject }) => subject));
    for (const [work, pdf] of pdfs) {
      if (linked.has(work) && heldPdf(store, topic, work)) continue;
      const isHeld = store.all('SELECT 1 FROM sources WHERE id = ? AND bytes IS NOT NULL', pdf.id).length > 0;
      const sources = isHeld ? [] : orNoticed(pdf.path, notices, () => [sourceOf(pdf)]);
      if (!sources) continue;
      const [key, body] = [{ kind: 'pdf' as const, topic, subject: work }, { source: pdf.id }];
      store.add({ sources });
      rows.revisions.push(
        linked.has(work) ? nextRevision(workspace, key, body) : importedRevision({ ...key, author: '', body }),
      );
    }
  }

  return {
    topic,
    editions,
    addPaper(paper, pdf) {
      if (pdf) pdfs.set(paper.work, pdf);
      if (editions.get(paper.work) === paper.id) return;
      const { papers, revisions } = editionRows(
        topic,
        paper,
        chains.get(paper.work),
        editions.has(paper.work) ? workspace : undefined,
      );
      rows.papers.push(...papers);
      rows.revisions.push(...revisions);
    },
    addCitance(found, isReread = false) {
      const citance = { ...found, cited: topic };
      const first = citanceId(citance, 0);
      const occurrence = occurrences.get(first) ?? 0;
      occurrences.set(first, occurrence + 1);
      const id = citanceId(citance, occurrence);
      // A corpus holds its own conversion of the same sentence, and so does a project from an earlier release.
      const isConversion = ({ text, listing }: Citance): boolean =>
        (isReread || Object.keys(listing.cells).length > 0) && samePassage(text, found.text);
      if (storedIds.has(id) || storedByWork.get(found.citing)?.some(isConversion)) return false;
      rows.citances.push({
        ...citance,
        id,
        listing: { by: null, position: position++, number: String(++number), cells: {} },
      });
      return true;
    },
    save(notices) {
      savePdfs(notices);
      store.add({ ...rows, papers: rows.papers.filter(({ id }) => !store.paperCard(id)) });
    },
  };
}
