import { basename } from 'node:path';
import { citanceId, type Citance } from '../../../app/model/citance.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { importedRevision } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import { samePassage } from '../../../app/text/overlap.ts';
import { nextRevision } from '../project/chains.ts';
import { editionId } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import type { PaperFile } from './files.ts';
import { heldPdf } from './pdfs.ts';

interface TopicAdditions {
  rows: Rows;
  addPaper(paper: Paper, file: PaperFile | null): void;
  /** False if the topic has it already. */
  addCitance(citance: Pick<Citance, 'citing' | 'text' | 'marker' | 'sids'>): boolean;
}

/** Collects the rows that a topic lacks. They derive from their content, so two people who add the same files agree. */
export function topicAdditions(workspace: Workspace, topic: string): TopicAdditions {
  const { store } = workspace;
  const rows: Rows = { papers: [], citances: [], revisions: [], sources: [] };
  const stored = store.citances(topic);
  const storedByWork = Map.groupBy(stored, ({ citing }) => citing);
  const storedIds = new Set(stored.map(({ id }) => id));
  const occurrences = new Map<string, number>();
  let position = stored.reduce((next, { listing }) => Math.max(next, listing.position + 1), 0);
  let number = stored.reduce((last, { listing }) => Math.max(last, Number(listing.number) || 0), 0);

  return {
    rows,
    addPaper(paper, file) {
      const key = { topic, subject: paper.work };
      const current = editionId(store, topic, paper.work);
      if (current !== paper.id) {
        const [edition, body] = [{ ...key, kind: 'edition' as const }, { paper: paper.id }];
        rows.papers.push(paper);
        rows.revisions.push(
          current ? nextRevision(workspace, edition, body) : importedRevision({ ...edition, author: '', body }),
        );
      }
      if (!file?.pdf || heldPdf(store, topic, paper.work)) return;
      const [pdf, body] = [{ ...key, kind: 'pdf' as const }, { source: file.pdf.id }];
      const isFirst = !store.revisions('pdf', topic).some(({ subject }) => subject === paper.work);
      rows.sources.push({ ...file.pdf, name: basename(file.file), path: null });
      rows.revisions.push(
        isFirst ? importedRevision({ ...pdf, author: '', body }) : nextRevision(workspace, pdf, body),
      );
    },
    addCitance(found) {
      const citance = { ...found, cited: topic };
      const first = citanceId(citance, 0);
      const occurrence = occurrences.get(first) ?? 0;
      occurrences.set(first, occurrence + 1);
      const id = citanceId(citance, occurrence);
      // A corpus holds its own conversion of the same sentence.
      const isConversion = ({ text, listing }: Citance): boolean =>
        Object.keys(listing.cells).length > 0 && samePassage(text, found.text);
      if (storedIds.has(id) || storedByWork.get(found.citing)?.some(isConversion)) return false;
      rows.citances.push({
        ...citance,
        id,
        listing: { by: null, position: position++, number: String(++number), cells: {} },
      });
      return true;
    },
  };
}
