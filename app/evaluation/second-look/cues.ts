// The signs that an answer deserves a second look. Doubt is in nats: how much likelier the answer is to have been picked
// at random than by the model. About one answer in ten of the corpora has more than 0.
import { bestSentences } from '../../methods/context/selection.ts';
import type { Outline } from '../../model/agreement.ts';
import { canonicalJson } from '../../model/identity.ts';
import type { Paper } from '../../model/paper.ts';
import { counted, someOf } from '../../model/wording.ts';
import { sum } from '../counts.ts';

export interface Cue {
  doubt: number;
  reason: string;
  /** It is too weak to be named while there is another. */
  isWeak?: boolean;
}

/** In seconds. Nobody reads a citance and a sentence in this time. */
const HASTY = 2;
const DOUBTS = { haste: 1.5, otherSentences: 0.5, otherLabels: 0.25, backed: -3 };
/** A sentence within this rank is no cause for doubt, and one below this chance is none against "no match". */
const [LIKELY_RANK, LIKELY_CHANCE] = [5, 0.25];

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (rank: number): string => `${rank}${ENDINGS[ORDINALS.select(rank)] ?? 'th'}`;

/** What the model makes of an answer's sentences or, with none, of its "no match". */
export function unlikelihood(paper: Paper, probabilities: Float64Array, sentences: readonly number[]): Cue {
  const ranking = bestSentences(paper, probabilities);
  if (sentences.length === 0) {
    const [best = 0] = ranking;
    const chance = Math.min(0.99, probabilities[best]!);
    return {
      doubt: Math.log(chance / (1 - chance)),
      isWeak: chance < LIKELY_CHANCE,
      reason: `No match, where the model gives sentence ${paper.sentences[best]!.sid} a chance of ${Math.round(100 * chance)}%.`,
    };
  }
  const rank = ranking.findIndex((sentence) => sentences.includes(sentence)) + 1 || ranking.length;
  const chance = Math.max(Number.MIN_VALUE, sum(sentences.map((sentence) => probabilities[sentence]!)));
  const place = `${sentences.length > 1 ? 'its best' : 'this'} sentence ${ordinal(rank)} of ${ranking.length}`;
  return {
    doubt: -Math.log(chance * probabilities.length),
    isWeak: rank <= LIKELY_RANK,
    reason: `${rank > LIKELY_RANK ? 'Unlikely' : 'No cue stands out'}: the model ranks ${place}.`,
  };
}

export function haste(seconds: number | null): Cue | null {
  if (seconds === null || seconds > HASTY) return null;
  return { doubt: DOUBTS.haste, reason: `Answered in ${counted(seconds, 'second')}.` };
}

const sharesSentences = (a: Outline, b: Outline): boolean =>
  a.kind === b.kind && (a.kind !== 'spans' || a.sids.some((sid) => b.sids.includes(sid)));

function sharesLabels(a: Outline, b: Outline): boolean {
  const facets = a.facets.length === 0 || b.facets.length === 0 || a.facets.some((facet) => b.facets.includes(facet));
  const asked = Object.entries(a.questions ?? {});
  return facets && asked.every(([id, values]) => canonicalJson(b.questions?.[id] ?? values) === canonicalJson(values));
}

/** A citance that says nearly the same, with everyone's answers to it. */
export interface Twin {
  number: string;
  outlines: Outline[];
}

/** Of twins that differ, those in the minority are doubted, and both of a pair. */
export function inconsistency(own: Outline, twins: readonly Twin[]): Cue | null {
  const tests = [
    { agrees: sharesSentences, doubt: DOUBTS.otherSentences, how: 'differently' },
    { agrees: sharesLabels, doubt: DOUBTS.otherLabels, how: 'with another facet or value' },
  ];
  for (const { agrees, doubt, how } of tests) {
    const others = twins.filter(({ outlines }) => !outlines.some((other) => agrees(own, other)));
    if (2 * others.length <= twins.length) continue;
    const numbers = someOf(others.map(({ number }) => number));
    const named =
      others.length > 1
        ? `Citances ${numbers} say nearly the same, and were`
        : `Citance ${numbers} says nearly the same, and was`;
    return { doubt, reason: `${named} answered ${how}.` };
  }
  return null;
}

/** Two people seldom make the same slip. */
export function backing(own: Outline, colleagues: readonly Outline[]): number {
  return colleagues.some((other) => sharesSentences(own, other)) ? DOUBTS.backed : 0;
}
