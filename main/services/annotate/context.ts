import type { CitingContext } from '../../../app/api/annotate.ts';
import { lettersAndDigits, type Citance } from '../../../app/model/citance.ts';
import { textOf, type Paper } from '../../../app/model/paper.ts';
import type { Store } from '../../store/store.ts';
import { citancesOf, paperOf } from '../project/topics.ts';

const SENTENCES_AROUND = 2;
/** Letters from the start of a citance: enough to find its sentence, few enough to survive the corpus's retyping. */
const QUOTE_LETTERS = 40;

/** Indexes of the citance's sentences. The 2018 test set gives no numbers for them, so there its wording decides. */
export function placeOf(citance: Citance, paper: Paper): number[] {
  const numbered = paper.sentences.flatMap(({ sid }, index) =>
    sid !== null && citance.sids.includes(sid) ? index : [],
  );
  if (numbered.length > 0) return numbered;
  const quote = lettersAndDigits(citance.text).slice(0, QUOTE_LETTERS);
  const found = paper.sentences.findIndex((sentence) => lettersAndDigits(textOf(paper, sentence)).includes(quote));
  return quote && found >= 0 ? [found] : [];
}

export function citingContext(store: Store, topic: string, citanceId: string): CitingContext | null {
  const citance = citancesOf(store, topic).find(({ id }) => id === citanceId);
  const paper = citance && paperOf(store, topic, citance.citing);
  if (!paper) return null;
  const sentences = placeOf(citance, paper);
  const [first, last] = [sentences[0], sentences.at(-1)];
  if (first === undefined || last === undefined) return null;
  const between = (from: number, to: number): string =>
    paper.sentences
      .slice(Math.max(from, 0), to)
      .map((sentence) => textOf(paper, sentence))
      .join(' ');
  return {
    title: paper.title,
    sentences,
    before: between(first - SENTENCES_AROUND, first),
    after: between(last + 1, last + 1 + SENTENCES_AROUND),
  };
}
