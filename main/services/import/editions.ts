import type { Arrivals } from '../../../app/formats/import/by-topic.ts';
import { finderOf } from '../../../app/formats/import/layout.ts';
import { sameInXml } from '../../../app/formats/scisumm/paper-xml.ts';
import { documentId } from '../../../app/formats/tac/document.ts';
import { sealPaper, type Paper } from '../../../app/model/paper.ts';
import { importedRevision } from '../../../app/model/revision.ts';
import type { Source } from '../../../app/model/rows.ts';
import type { Store } from '../../store/store.ts';
import { editionChains, editionRows } from '../project/editions.ts';
import { settle, type Settlement } from './settle.ts';

/** Makes each paper the current edition of its work in the topic, unless the project has it already. */
export function addEditions(
  store: Store,
  topic: string,
  papers: Paper[],
  documents: Source[],
): Settlement['outcome'][] {
  const chains = editionChains(store, topic);
  return papers.map((paper) => {
    const chain = chains.get(paper.work) ?? [];
    const { outcome } = settle(chain, ({ paper: id }) => id === paper.id || isCopyOf(store.paper(id), paper));
    if (outcome === 'known') return outcome;
    const sources = documents.filter(({ id }) => id === documentId(paper));
    store.add({ ...editionRows(topic, paper, chain), sources });
    return outcome;
  });
}

/** A paper that comes back from our own export has lost what the format cannot hold, and must not replace its source. */
export function isCopyOf(original: Paper | null, paper: Paper): boolean {
  if (!original) return false;
  return paper.origin === 'corpus'
    ? sameInXml(original, paper)
    : original.text.replace(/\s/g, ' ') === paper.text.replace(/\s/g, ' ');
}

/** Stores the citing papers under the ids that the citances use, and links the PDFs that lie beside them. */
export function addCitingPapers(store: Store, topic: string, { folders }: Arrivals): void {
  const found = folders.flatMap(({ citing }) => citing);
  const pdfs = folders.flatMap((folder) => folder.pdfs);
  const findPaper = finderOf(found, ({ work }) => work);
  const used = new Set(store.citances(topic).map(({ citing }) => citing));
  const matched = new Set([...used].map((work) => findPaper(work)?.work));
  const works = new Set([...used, ...found.map(({ work }) => work).filter((work) => !matched.has(work))]);
  const papers = [...works].flatMap((work) => {
    const paper = work && work !== topic && findPaper(work);
    return paper ? [paper.work === work ? paper : sealPaper({ ...paper, work })] : [];
  });
  addEditions(
    store,
    topic,
    papers,
    folders.flatMap(({ documents }) => documents),
  );

  const findPdf = finderOf(pdfs, ({ work }) => work);
  const chains = Map.groupBy(store.revisions('pdf', topic), ({ subject }) => subject);
  for (const work of new Set([topic, ...works])) {
    const source = findPdf(work)?.source;
    if (!source) continue;
    const linked = chains.get(work)?.some(({ body }) => body?.source === source.id);
    const { outcome, parents } = settle(chains.get(work) ?? [], (body) => body.source === source.id);
    const link = { kind: 'pdf', topic, subject: work, author: '', body: { source: source.id } } as const;
    if (outcome === 'new' || outcome === 'replaces')
      store.add({ revisions: [importedRevision(link, parents)], sources: [source] });
    else if (linked) store.add({ sources: [source] });
    store.relink(source);
  }
}
