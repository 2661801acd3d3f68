import { masiAlpha } from './alpha.ts';
import {
  byAnnotatorPair,
  meanOf,
  numberOf,
  pairsOf,
  ratio,
  type Coefficient,
  type RatedPair,
  type Ratings,
} from './coefficient.ts';

type Labelled = readonly Ratings<string>[];

function shareAlike(pairs: readonly RatedPair<string>[]): Coefficient {
  return ratio(pairs.map(({ item, first, second }) => ({ item, part: Number(first === second), whole: 1 })));
}

/** The share of all pairs of ratings that are the same. */
export function rawAgreement(items: Labelled): Coefficient {
  return shareAlike(byAnnotatorPair(items).flat());
}

/** Cohen's kappa (1960). It is undefined where both annotators only ever gave the same one label. */
function cohenKappa(pairs: readonly RatedPair<string>[]): Coefficient {
  const labels = new Map<string, number>();
  const cells = pairs.map(({ item, first, second }) => ({
    item,
    row: numberOf(labels, first),
    column: numberOf(labels, second),
  }));
  const rows = new Float64Array(labels.size);
  const columns = new Float64Array(labels.size);
  return (weights) => {
    rows.fill(0);
    columns.fill(0);
    let total = 0;
    let alike = 0;
    for (const { item, row, column } of cells) {
      const weight = weights[item]!;
      rows[row]! += weight;
      columns[column]! += weight;
      total += weight;
      if (row === column) alike += weight;
    }
    const byChance = rows.reduce((sum, count, label) => sum + count * columns[label]!, 0);
    return (total * alike - byChance) / (total ** 2 - byChance);
  };
}

/** The mean of Cohen's kappa over the pairs of annotators for which it is defined. */
export function meanKappa(items: Labelled): Coefficient {
  return meanOf(byAnnotatorPair(items).map(cohenKappa));
}

export function nominalAlpha(items: Labelled): Coefficient {
  return masiAlpha(items.map((ratings) => ratings.map(({ annotator, value }) => ({ annotator, value: [value] }))));
}

/**
 * Gwet's AC1 (2008) for any number of annotators. Chance depends on how many labels there are to choose from: those
 * `offered`, and any other that was given. It is undefined where there is only one.
 */
export function gwetAc1(items: Labelled, offered: readonly string[]): Coefficient {
  const labels = new Map(offered.map((label, number) => [label, number]));
  const units = items.map((ratings) => {
    const pairs = pairsOf(ratings);
    const alike = pairs.filter(([a, b]) => a.value === b.value).length / pairs.length;
    return { alike, given: ratings.map(({ value }) => numberOf(labels, value)) };
  });
  const shares = new Float64Array(labels.size);
  return (weights) => {
    if (labels.size < 2) return NaN;
    shares.fill(0);
    let total = 0;
    let observed = 0;
    units.forEach(({ alike, given }, item) => {
      const weight = weights[item]!;
      for (const label of given) shares[label]! += weight / given.length;
      total += weight;
      observed += weight * alike;
    });
    const chance = shares.reduce((sum, share) => sum + (share / total) * (1 - share / total), 0) / (labels.size - 1);
    return (observed / total - chance) / (1 - chance);
  };
}
