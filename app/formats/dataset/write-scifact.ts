import type { Answer } from '../../model/answer.ts';
import type { Citance } from '../../model/citance.ts';
import type { FacetScheme } from '../../model/facets.ts';
import { toFileName } from '../../model/file-name.ts';
import { textOf, type Paper } from '../../model/paper.ts';
import { ACCURACY, chosenFor } from '../../model/questions.ts';
import { sentencesOf } from '../../model/spans.ts';
import { jsonLines } from '../jsonl/lines.ts';
import { LABEL, labelOf } from './scifact-labels.ts';

interface Claim {
  id: number | null;
  claim: string;
  /** Absent while no document has an answer, as in SciFact's test claims. */
  evidence?: Record<number, { sentences: number[]; label: string | null }[]>;
  cited_doc_ids: number[];
  citing?: string;
}

/** The question whose value is a claim's label. */
export function labelQuestion({ questions = [] }: FacetScheme): string | undefined {
  const ids = questions.map(({ id }) => id);
  return [LABEL, ACCURACY.id, ...ids].find((id) => ids.includes(id));
}

const asNumber = (id = ''): number | null => (/^(?:0|[1-9]\d{0,14})$/.test(id) ? Number(id) : null);

/** The numbers of the documents that a paper was read from: one, or one for each of its sections. */
function documentRange(work: string): [first: number, last: number] | null {
  const [first = null, last = first, more] = work.split('-').map((part) => asNumber(part));
  return first !== null && last !== null && more === undefined ? [first, last] : null;
}

/** The sets of sentences as they came, each of which is evidence by itself; one set if the answer has changed since. */
function rationalesOf({ listing }: Citance, sentences: number[]): number[][] {
  const kept = JSON.parse(listing.cells.rationales ?? '[]') as number[][];
  return [...new Set(kept.flat())].sort((a, b) => a - b).join() === sentences.join() ? kept : [sentences];
}

export interface SciFactWriter {
  /** The paper's lines of the corpus. Its claims are kept for the end, since one may cite several papers. */
  topic(paper: Paper, answered: [Citance, Answer | undefined][], split: string): string;
  claims(): Map<string, string>;
}

/** The layout wants numbers for ids. A paper or a claim that has none gets the next free one. */
export function sciFactWriter(works: readonly string[], scheme: FacetScheme): SciFactWriter {
  const question = labelQuestion(scheme);
  const claims = new Map<string, Claim & { split: string }>();
  let lastDocument = works.reduce((most, work) => Math.max(most, ...(documentRange(work) ?? [])), 0);
  return {
    topic(paper, answered, split) {
      const [first, last] = documentRange(paper.work) ?? [];
      const isInParts =
        first !== undefined &&
        first !== last &&
        paper.sections.every(({ number }, at) => number === String(first + at));
      const only = first !== undefined && first === last ? first : isInParts ? null : ++lastDocument;
      const ids = only === null ? paper.sections.map(({ number }) => Number(number)) : [only];
      const parts = Map.groupBy(paper.sentences.keys(), (index) => only ?? ids[paper.sentences[index]!.section]!);

      for (const [citance, answer] of answered.filter(([, given]) => given?.kind !== 'bad-citance')) {
        const { cells } = citance.listing;
        const key = JSON.stringify([cells.claim ?? citance.id, citance.text, cells.split]);
        const fresh = {
          id: asNumber(cells.claim),
          claim: citance.text,
          cited_doc_ids: [],
          citing: citance.citing || undefined,
        };
        const claim = claims.get(key) ?? claims.set(key, { ...fresh, split: cells.split ?? split }).get(key)!;
        claim.cited_doc_ids.push(...ids);
        if (answer) claim.evidence ??= {};
        if (answer?.kind !== 'spans') continue;
        const [value] = question === undefined ? [] : chosenFor(answer.questions, question);
        for (const rationale of rationalesOf(citance, sentencesOf(paper, answer.spans))) {
          for (const [id, indexes] of Map.groupBy(
            rationale,
            (index) => only ?? ids[paper.sentences[index]!.section]!,
          )) {
            const sentences = indexes.map((index) => index - parts.get(id)![0]!);
            (claim.evidence![id] ??= []).push({
              sentences,
              label: value === undefined ? null : labelOf(value, question!),
            });
          }
        }
      }
      return jsonLines(
        ids.map((id) => ({
          doc_id: id,
          title: paper.title,
          abstract: (parts.get(id) ?? []).map((index) => textOf(paper, paper.sentences[index]!)),
          structured: false,
          paper: only === null || String(only) === paper.work ? undefined : paper.work,
        })),
      );
    },

    claims() {
      let lastId = [...claims.values()].reduce((most, { id }) => Math.max(most, id ?? 0), 0);
      const splits = Map.groupBy(claims.values(), ({ split }) => (split === 'validation' ? 'dev' : split));
      return new Map(
        [...splits].map(([split, own]) => {
          const lines = own.map(({ id, claim, evidence, cited_doc_ids, citing }) => ({
            id: id ?? ++lastId,
            claim,
            evidence,
            cited_doc_ids,
            citing,
          }));
          return [`claims_${toFileName(split)}.jsonl`, jsonLines(lines.sort((a, b) => a.id - b.id))];
        }),
      );
    },
  };
}
