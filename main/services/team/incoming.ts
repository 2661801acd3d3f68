import { canonicalJson } from '../../../app/model/identity.ts';
import { sealPaper } from '../../../app/model/paper.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Revision } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';

function damaged(file: string, cause: string): Refusal {
  return new Refusal('bad-input', `${file}: the file is damaged: ${cause}. Nothing was changed; ask for a new copy.`);
}

/** Refuses rows that each pass their schema but do not fit together. */
export function checkCoherent({ papers, revisions }: Pick<Rows, 'papers' | 'revisions'>, file: string): void {
  for (const paper of papers) {
    if (sealPaper(paper).id !== paper.id) throw damaged(file, `the text of ${paper.work} does not match its checksum`);
  }
  const lengths = new Map(papers.map(({ id, text }) => [id, text.length]));
  for (const { topic, subject, body } of revisions) {
    if (!body) continue;
    if ('paper' in body && !lengths.has(body.paper)) throw damaged(file, `it lacks the paper ${subject}`);
    if (!('answer' in body) || body.answer.kind !== 'spans') continue;
    const length = lengths.get(body.answer.paper);
    if (length === undefined || body.answer.spans.some(({ start, end }) => start > end || end > length)) {
      throw damaged(file, `an answer in ${topic} lies outside its paper`);
    }
  }
}

/**
 * Refuses a revision that differs from the `known` one with its id, and makes the others known.
 * Otherwise the order of merging would decide between the two.
 */
export function checkUnaltered(revisions: readonly Revision[], known: Map<string, Revision>, file: string): void {
  for (const revision of revisions) {
    const earlier = known.get(revision.id);
    if (earlier && canonicalJson(earlier) !== canonicalJson(revision)) {
      throw damaged(file, `its copy of an earlier ${revision.kind} differs from the one that is already here`);
    }
    known.set(revision.id, revision);
  }
}
