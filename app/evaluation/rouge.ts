import type { Counts, Prf, RougeMeasure } from '../model/scores.ts';
import { rougeTokens, type RougeFlags } from '../text/rouge-tokens.ts';
import { pooled, prf } from './counts.ts';

/** A text's tokens, line by line. Lines are sentences, which matters to ROUGE-L alone. */
type Lines = number[][];
type Bag = Map<number | string, number>;

/** Two token numbers below this make one exact double. */
const PAIR_BASE = 2 ** 26;

function add(bag: Bag, gram: number | string): void {
  bag.set(gram, (bag.get(gram) ?? 0) + 1);
}

function nGrams(tokens: readonly number[], n: number): Bag {
  const bag: Bag = new Map();
  for (let end = n; end <= tokens.length; end++) add(bag, tokens.slice(end - n, end).join());
  return bag;
}

function clipped(candidate: Bag, reference: Bag): Counts {
  const counts = { tp: 0, fp: 0, fn: 0 };
  for (const [gram, count] of candidate) {
    counts.tp += Math.min(count, reference.get(gram) ?? 0);
    counts.fp += count;
  }
  for (const count of reference.values()) counts.fn += count;
  return { tp: counts.tp, fp: counts.fp - counts.tp, fn: counts.fn - counts.tp };
}

/**
 * ROUGE-SU: ordered pairs with at most `skip` words between them, and single words. ROUGE-1.5.5 leaves out the last
 * word. Only pairs of shared words can match, so the others are counted without being kept.
 */
function skipBigrams(candidate: readonly number[], reference: readonly number[], skip: number): Counts {
  const gather = (tokens: readonly number[], shared: Set<number>): Bag => {
    const bag: Bag = new Map();
    let total = 0;
    let kept = 0;
    for (let first = 0; first < tokens.length - 1; first++) {
      const last = Math.min(tokens.length - 1, first + skip + 1);
      total += 1 + last - first;
      if (!shared.has(tokens[first]!)) continue;
      for (let second = first; second <= last; second++) {
        if (!shared.has(tokens[second]!)) continue;
        add(bag, second === first ? tokens[first]! : (tokens[first]! + 1) * PAIR_BASE + tokens[second]!);
        kept++;
      }
    }
    return bag.set(tokens === candidate ? 'only in the candidate' : 'only in the reference', total - kept);
  };
  return clipped(gather(candidate, new Set(reference)), gather(reference, new Set(candidate)));
}

/** Marks the reference's words that lie on a longest common subsequence, breaking ties as ROUGE-1.5.5 does. */
function markCommon(reference: readonly number[], candidate: readonly number[], marked: Set<number>): void {
  const width = candidate.length + 1;
  const lengths = new Uint16Array((reference.length + 1) * width);
  for (let r = 1; r <= reference.length; r++) {
    for (let c = 1, at = r * width + 1; c < width; c++, at++) {
      const same = reference[r - 1] === candidate[c - 1];
      lengths[at] = same ? lengths[at - width - 1]! + 1 : Math.max(lengths[at - width]!, lengths[at - 1]!);
    }
  }
  for (let r = reference.length, c = candidate.length; r > 0 && c > 0;) {
    if (reference[r - 1] === candidate[c - 1]) {
      marked.add(--r);
      c--;
    } else if (lengths[(r - 1) * width + c]! >= lengths[r * width + c - 1]!) r--;
    else c--;
  }
}

/** Summary-level ROUGE-L: the union of each reference sentence's common subsequences, no word used twice. */
function unionLcs(candidate: Lines, reference: Lines): Counts {
  const common = reference.flatMap((sentence) => {
    const marked = new Set<number>();
    for (const line of candidate) markCommon(sentence, line, marked);
    return [...marked].map((at) => sentence[at]!);
  });
  const { tp, fp } = clipped(nGrams(candidate.flat(), 1), nGrams(common, 1));
  return { tp, fp, fn: reference.flat().length - tp };
}

const nGramOverlap = (n: number) => (candidate: Lines, reference: Lines) =>
  clipped(nGrams(candidate.flat(), n), nGrams(reference.flat(), n));

const OVERLAPS: Record<RougeMeasure, (candidate: Lines, reference: Lines) => Counts> = {
  rouge1: nGramOverlap(1),
  rouge2: nGramOverlap(2),
  rouge3: nGramOverlap(3),
  rougeL: unionLcs,
  rougeSU4: (candidate, reference) => skipBigrams(candidate.flat(), reference.flat(), 4),
  'rougeSU*': (candidate, reference) => skipBigrams(candidate.flat(), reference.flat(), Infinity),
};

/**
 * ROUGE (Lin 2004) as ROUGE-1.5.5 computes it with `-f A`: counts are pooled over the references.
 * Without `flags`, words are stemmed and stop words dropped, as in the shared task.
 */
export function rouge<Measure extends RougeMeasure>(
  candidate: string,
  references: readonly string[],
  measures: readonly Measure[],
  flags?: RougeFlags,
): Record<Measure, Prf> {
  const numbers = new Map<string, number>();
  const numbered = (token: string): number => numbers.get(token) ?? numbers.set(token, numbers.size).size - 1;
  const linesOf = (text: string): Lines => text.split(/[\r\n]+/).map((line) => rougeTokens(line, flags).map(numbered));
  const [ours, theirs] = [linesOf(candidate), references.map(linesOf)];
  const score = (measure: Measure): Prf => prf(pooled(theirs.map((lines) => OVERLAPS[measure](ours, lines))));
  return Object.fromEntries(measures.map((measure) => [measure, score(measure)])) as Record<Measure, Prf>;
}
