import { lettersAndDigits, type Citance } from '../../../app/model/citance.ts';
import { textOf, type Paper } from '../../../app/model/paper.ts';

/** Texts are compared by runs of this many letters, which survive the corpus's retyping. */
const RUN = 5;
/** Sentences are a citance's if they hold this share of its runs. Unrelated ones hold next to none. */
const LEAST_SHARE = 0.6;

function runsOf(text: string): Set<string> {
  const letters = lettersAndDigits(text);
  return new Set(Array.from({ length: letters.length - RUN + 1 }, (_, at) => letters.slice(at, at + RUN)));
}

function shareOf(runs: Set<string>, among: Set<string>): number {
  return [...runs].filter((run) => among.has(run)).length / Math.max(runs.size, 1);
}

/** The sentence that holds most of the wanted runs, with those of its neighbours that mostly consist of them. */
function byWording(wanted: Set<string>, paper: Paper): number[] {
  const sentences = paper.sentences.map((sentence) => runsOf(textOf(paper, sentence)));
  const shares = sentences.map((runs) => shareOf(wanted, runs));
  const best = shares.reduce((most, share, index) => (share > shares[most]! ? index : most), 0);
  const belongs = (index: number): boolean => !!sentences[index] && shareOf(sentences[index], wanted) >= LEAST_SHARE;
  const found = sentences.length > 0 ? [best] : [];
  for (let index = best - 1; belongs(index); index--) found.unshift(index);
  for (let index = best + 1; belongs(index); index++) found.push(index);
  return found;
}

/**
 * Indexes of the citance's sentences; none if its words are not in the paper. The corpus's numbers are sometimes
 * missing or wrong, so they count only where the text bears them out.
 */
export function placeOf({ text, sids }: Pick<Citance, 'text' | 'sids'>, paper: Paper): number[] {
  const wanted = runsOf(text);
  const holdIt = (indexes: number[]): boolean =>
    shareOf(wanted, runsOf(indexes.map((index) => textOf(paper, paper.sentences[index]!)).join(''))) >= LEAST_SHARE;
  const numbered = paper.sentences.flatMap(({ sid }, index) => (sid !== null && sids.includes(sid) ? index : []));
  if (wanted.size === 0 || holdIt(numbered)) return numbered;
  const found = byWording(wanted, paper);
  return holdIt(found) ? found : [];
}
