// SciFact's layout (Wadden et al. 2020): documents as lists of sentences, and claims with evidence for each document.
import { z } from 'zod';
import { buildPaper, type Paper } from '../../model/paper.ts';
import { ACCURACY, idFromName } from '../../model/questions.ts';
import type { Notice } from '../../model/refusal.ts';
import { counted } from '../../model/wording.ts';
import { orElse, sid, word } from '../jsonl/fields.ts';
import { readLines, type LinesFile } from '../jsonl/lines.ts';
import { checkLimit } from '../limits.ts';
import { CORPUS_FILE, type DataSet, type GivenAnswer, type GivenPaper } from './data-set.ts';
import { accuracyOf, LABEL } from './scifact-labels.ts';

/** More documents than this, numbered in a row and always cited together, are the paragraphs of one paper. */
const MOST_CITED_TOGETHER = 5;

const documentSchema = z.object({
  doc_id: sid,
  title: orElse(z.string(), ''),
  abstract: z.array(z.string()),
  paper: orElse(word, ''),
});
const claimSchema = z.object({
  id: word,
  claim: z.string(),
  evidence: z
    .record(z.string(), z.array(z.object({ sentences: z.array(sid), label: orElse(z.string(), '') })))
    .nullish(),
  cited_doc_ids: orElse(z.array(sid), []),
  citing: orElse(word, ''),
});
type Document = z.infer<typeof documentSchema>;
type Claim = z.infer<typeof claimSchema> & { split: string; cited: number[] };

function readClaims(
  files: readonly (LinesFile & { split: string })[],
  documents: ReadonlyMap<number, Document>,
): Claim[] {
  const example = '{"id": 1, "claim": "Barges carry timber.", "evidence": {}, "cited_doc_ids": [7]}';
  return files.flatMap((file) =>
    Array.from(readLines(file, claimSchema, example), (line) => {
      const evidence = Object.entries(line.value.evidence ?? {});
      const cited = [...new Set([...line.value.cited_doc_ids, ...evidence.map(([id]) => Number(id))])];
      const absent = cited.find((id) => !documents.has(id));
      if (absent !== undefined)
        throw line.refusal(`${CORPUS_FILE} has no document ${absent}. Use the corpus that belongs to these claims.`);
      for (const [id, rationales] of evidence) {
        const beyond = rationales
          .flatMap(({ sentences }) => sentences)
          .find((at) => at >= documents.get(Number(id))!.abstract.length);
        if (beyond !== undefined)
          throw line.refusal(`document ${id} has no sentence ${beyond}. They count from 0; check ${CORPUS_FILE}.`);
      }
      return { ...line.value, split: file.split, cited };
    }),
  );
}

/** The cited documents, gathered into papers. */
function papersAmong(claims: readonly Claim[]): number[][] {
  const citations = claims.flatMap(({ cited }, claim) => cited.map((id) => ({ id, claim })));
  const citers = [...Map.groupBy(citations, ({ id }) => id)].map(([id, own]) => ({
    id,
    by: own.map(({ claim }) => claim).join(),
  }));
  const runs: (typeof citers)[] = [];
  for (const document of citers.sort((a, b) => a.id - b.id)) {
    const last = runs.at(-1)?.at(-1);
    if (last?.id === document.id - 1 && last.by === document.by) runs.at(-1)!.push(document);
    else runs.push([document]);
  }
  return runs
    .map((run) => run.map(({ id }) => id))
    .flatMap((ids) => (ids.length > MOST_CITED_TOGETHER ? [ids] : ids.map((id) => [id])));
}

function paperOf(parts: readonly Document[]): Paper {
  const [first, second] = parts as [Document, Document?];
  let next = 0;
  const sections = parts.map(({ doc_id, abstract }) => ({
    ...(second ? { kind: 'body' as const, number: String(doc_id) } : { kind: 'abstract' as const, number: '' }),
    title: '',
    sentences: abstract.map((text) => ({ sid: next++, ssid: '', text })),
  }));
  const work = second ? `${first.doc_id}-${parts.at(-1)!.doc_id}` : first.paper || String(first.doc_id);
  return buildPaper({ work, origin: 'corpus', title: first.title, sections });
}

/** A claim becomes a citance of each paper that it cites. One without evidence there has no match. */
export function readSciFact(
  corpus: LinesFile,
  files: readonly (LinesFile & { split: string })[],
  notices: Notice[],
): DataSet {
  const documents = new Map<number, Document>();
  for (const line of readLines(
    corpus,
    documentSchema,
    '{"doc_id": 7, "title": "Towing", "abstract": ["Barges carry timber."]}',
  )) {
    if (documents.has(line.value.doc_id))
      throw line.refusal('an earlier line has this "doc_id" too. Give each its own.');
    checkLimit(corpus.file, 'sentences', line.value.abstract.length);
    documents.set(line.value.doc_id, line.value);
  }
  const claims = readClaims(files, documents);
  const labels = claims
    .flatMap(({ evidence }) =>
      Object.values(evidence ?? {})
        .flat()
        .map(({ label }) => label),
    )
    .filter(Boolean);
  const isAccuracy = labels.every(accuracyOf);

  const places = new Map<number, { paper: GivenPaper; offset: number }>();
  const gathered = papersAmong(claims);
  const papers = gathered.map((ids) => {
    const content = paperOf(ids.map((id) => documents.get(id)!));
    const paper: GivenPaper = { work: content.work, content, citances: [], summaries: [] };
    ids.reduce((offset, id) => (places.set(id, { paper, offset }), offset + documents.get(id)!.abstract.length), 0);
    return paper;
  });
  for (const { id, claim, evidence, cited, citing, split } of claims) {
    for (const [paper, ids] of Map.groupBy(cited, (doc) => places.get(doc)!.paper)) {
      const rationales = ids.flatMap((doc) =>
        (evidence?.[doc] ?? []).map(({ label, sentences }) => ({
          label,
          sids: sentences.map((at) => at + places.get(doc)!.offset),
        })),
      );
      const sids = [...new Set(rationales.flatMap((one) => one.sids))];
      const values = [
        ...new Set(rationales.map(({ label }) => (isAccuracy ? accuracyOf(label) : idFromName(label)) || []).flat()),
      ].sort();
      const answer: GivenAnswer = {
        ...{
          annotator: '',
          answer: sids.length > 0 ? 'spans' : 'no-match',
          sids,
          fragments: [],
          unresolved: [],
          facets: [],
        },
        ...{
          questions: values.length > 0 ? { [isAccuracy ? ACCURACY.id : LABEL]: values } : undefined,
          reason: '',
          unsure: false,
          note: '',
        },
      };
      const cells = {
        claim: id,
        ...(split && { split }),
        ...(sids.length > 0 && { rationales: JSON.stringify(rationales.map((one) => one.sids)) }),
      };
      paper.citances.push({
        citing,
        text: claim.trim(),
        marker: '',
        sids: [],
        number: id,
        cells,
        answers: evidence ? [answer] : [],
        ruling: null,
      });
    }
  }

  const note = (level: Notice['level'], file: string, count: number, what: (count: number) => string): void =>
    void (count > 0 && notices.push({ level, file, place: '', message: what(count) }));
  note(
    'repaired',
    corpus.file,
    documents.size - places.size,
    (count) => `no claim cites ${counted(count, 'document')}, so no topic was made of them.`,
  );
  note(
    'repaired',
    corpus.file,
    gathered.filter(({ length }) => length > 1).length,
    (count) =>
      `documents that follow one another and are always cited together were read as the paragraphs of ${counted(count, 'paper')}.`,
  );
  for (const { file, split } of files) {
    const uncited = claims.filter((claim) => claim.split === split && claim.cited.length === 0).length;
    note(
      'refused',
      file,
      uncited,
      (count) => `no document is named by ${counted(count, 'claim')}, so that much was left out. Add "cited_doc_ids".`,
    );
  }
  return { file: files[0]!.file, papers };
}
