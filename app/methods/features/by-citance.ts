import type { AnalysedCitance, AnalysedTopic } from '../../text/analysis.ts';

/** Pairs of a citance and a sentence. Their features take some 80 bytes each; a usual topic has 5,000 pairs. */
const MOST_PAIRS_KEPT = 2_000_000;

/**
 * Remembers what `derive` gives for a citance, where that has values for every sentence. In a very large topic only the
 * first citances are remembered, and the others are derived again when they are asked for.
 */
export function byCitance<Result>(
  { sentences }: AnalysedTopic,
  derive: (citance: AnalysedCitance) => Result,
): (citance: AnalysedCitance) => Result {
  const kept: Result[] = [];
  const room = MOST_PAIRS_KEPT / sentences.length;
  return (citance) => (citance.index < room ? (kept[citance.index] ??= derive(citance)) : derive(citance));
}
