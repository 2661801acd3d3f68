import type { Column } from '../../../learning/listwise-loss.ts';
import { cached } from '../../../text/cached.ts';
import { withPartFlags } from './priors.ts';

/** The features that an annotator can check by looking. Shared words and earlier choices are shown for any method. */
const PHRASES: Record<string, string> = withPartFlags({
  vectorCosine: 'close in meaning',
  vectorAlignment: 'close in meaning',
  outsideRank: 'ranked high by the outside run',
  phrases: 'same phrase',
  numbers: 'same number',
  quantities: 'same number',
  bothFigures: 'reports a figure',
  statistic: 'reports a figure',
  acronyms: 'same name or acronym',
  coCited: 'cites the same work',
  neighbourhood: 'its passage matches',
  consensus: 'matches other citances too',
  citedElsewhere: 'matches other citances too',
  closestCitance: 'chosen for a similar citance',
  similarCitances: 'chosen for a similar citance',
  thisPaper: 'says what the paper does',
  wePresent: 'says what the paper does',
  weUse: 'says what the authors did',
  percentage: 'reports a figure',
  centrality: 'central to the paper',
  abstract: 'in the abstract',
  lateInAbstract: 'in the abstract',
  introduction: 'in the introduction',
  methods: 'in the methods',
  experiments: 'in the experiments',
  results: 'in the results',
  discussion: 'in the discussion',
  conclusion: 'in the conclusion',
});

/** In units of the score: a reason must make the sentence at least 1.5 times as likely. */
const LEAST_GAIN = Math.log(1.5);

const meanOf = cached((column: Float32Array): number => {
  let sum = 0;
  for (let at = 0; at < column.length; at++) sum += column[at]!;
  return sum / column.length;
});

/** How far the sentence's value is above the paper's mean. */
function excess(column: Column, sentence: number): number {
  if (!(column instanceof Float32Array)) return column.values[column.ids.indexOf(sentence)] ?? 0;
  return column[sentence]! - meanOf(column);
}

/** What lifts a sentence above the paper's average one, the strongest first. */
export function reasonsFor(
  sentence: number,
  columns: Record<string, Column>,
  weightOf: (name: string) => number,
): string[] {
  const gains = new Map<string, number>();
  for (const [name, column] of Object.entries(columns)) {
    const phrase = PHRASES[name];
    if (phrase) gains.set(phrase, (gains.get(phrase) ?? 0) + weightOf(name) * Math.max(0, excess(column, sentence)));
  }
  return [...gains]
    .filter(([, gain]) => gain >= LEAST_GAIN)
    .sort(([, a], [, b]) => b - a)
    .map(([phrase]) => phrase);
}
