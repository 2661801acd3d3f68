import type { Paper } from '../../model/paper.ts';
import type { Ranking } from '../method.ts';

/** Up to this many, picking the best by insertion is quicker than sorting all. */
const FEW = 16;

/** The indexes of the `count` highest scores among those that are `eligible`, best first. Ties go to the earlier. */
export function bestIndexes(
  scores: ArrayLike<number>,
  count = Infinity,
  eligible?: (index: number) => boolean,
): number[] {
  const best: number[] = [];
  if (count > FEW) {
    for (let index = 0; index < scores.length; index++) if (!eligible || eligible(index)) best.push(index);
    return best.sort((a, b) => scores[b]! - scores[a]! || a - b).slice(0, count);
  }
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index]!;
    if (best.length === count && !(score > scores[best[count - 1]!]!)) continue;
    if (eligible && !eligible(index)) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && score > scores[best[place - 1]!]!; place--) best[place] = best[place - 1]!;
    best[place] = index;
  }
  return best;
}

/** The best sentences, or all in order of rank. Those without a `sid` cannot be picked, and are left out. */
export function bestSentences({ sentences }: Paper, scores: ArrayLike<number>, count = Infinity): number[] {
  return bestIndexes(scores, count, (index) => sentences[index]!.sid !== null);
}

/** The first sentences of a ranking. */
export function rankedSentences(paper: Paper, { scores, listed }: Ranking, count = Infinity): number[] {
  return listed?.slice(0, count) ?? bestSentences(paper, scores, count);
}

/** The best sentence, and as many of the next, up to `most` in all, as are likelier than `threshold`. */
export function likelySentences(paper: Paper, probabilities: Float64Array, most: number, threshold: number): number[] {
  return bestSentences(paper, probabilities, most).filter(
    (sentence, rank) => rank === 0 || probabilities[sentence]! > threshold,
  );
}
