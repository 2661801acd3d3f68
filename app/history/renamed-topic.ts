import { citanceId, type Citance } from '../model/citance.ts';
import { contentId } from '../model/identity.ts';
import { sealPaper } from '../model/paper.ts';
import type { Revision } from '../model/revision.ts';
import type { Rows } from '../model/rows.ts';

/** The id that the citance would have had if it had come under the new topic id. */
function renamedId(citance: Citance, cited: string, most: number): string {
  for (let occurrence = 0; occurrence <= most; occurrence++) {
    if (citanceId(citance, occurrence) === citance.id) return citanceId({ ...citance, cited }, occurrence);
  }
  return contentId([citance.id, cited]);
}

/** All rows of a topic under another id. Each gets a new key, since a key never names two contents. */
export function renamedTopic({ papers, citances, revisions, sources }: Rows, from: string, to: string): Rows {
  const editions = new Map(papers.map((one) => [one.id, one.work === from ? sealPaper({ ...one, work: to }) : one]));
  const keys = new Map([
    ...[...editions].map(([id, paper]) => [id, paper.id] as const),
    ...citances.map((citance) => [citance.id, renamedId(citance, to, citances.length)] as const),
    ...revisions.map(({ id }) => [id, contentId([id, to])] as const),
  ]);
  const rekeyed = (revision: Revision): Revision =>
    JSON.parse(JSON.stringify(revision), (_, value: unknown) => keys.get(value as string) ?? value) as Revision;
  return {
    papers: [...editions.values()],
    citances: citances.map(({ listing, ...citance }) => {
      const { 'Reference Article': _, 'Topic ID': __, ...cells } = listing.cells;
      return { ...citance, id: keys.get(citance.id)!, cited: to, listing: { ...listing, cells } };
    }),
    revisions: revisions.map(rekeyed).map((revision) => {
      const isOfPaper = (revision.kind === 'edition' || revision.kind === 'pdf') && revision.subject === from;
      return { ...revision, topic: to, subject: isOfPaper ? to : revision.subject };
    }),
    sources: sources.map((source) => ({
      ...source,
      id: source.id.replace(/(?<=^text-of-).*/, (id) => keys.get(id) ?? id),
    })),
  };
}
