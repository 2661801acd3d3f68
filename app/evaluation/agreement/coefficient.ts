/**
 * A coefficient is set up once for its items, and then evaluated for each bootstrap draw: `weights[i]` is how often
 * item i was drawn. It is NaN where it is undefined.
 */
export type Coefficient = (weights: ArrayLike<number>) => number;

/** What each annotator said of one item, in the order of their names. An item has two ratings or more. */
export type Ratings<Value> = readonly { annotator: string; value: Value }[];

export function pairsOf<Part>(parts: readonly Part[]): [Part, Part][] {
  return parts.flatMap((first, index) => parts.slice(index + 1).map((second): [Part, Part] => [first, second]));
}

export interface RatedPair<Value> {
  item: number;
  first: Value;
  second: Value;
}

/** For each pair of annotators, the items that both rated. */
export function byAnnotatorPair<Value>(items: readonly Ratings<Value>[]): RatedPair<Value>[][] {
  const pairs = items.flatMap((ratings, item) =>
    pairsOf(ratings).map(([a, b]) => ({
      who: `${a.annotator}\n${b.annotator}`,
      item,
      first: a.value,
      second: b.value,
    })),
  );
  return [...Map.groupBy(pairs, ({ who }) => who).values()];
}

/** One weighted sum over another. */
export function ratio(terms: readonly { item: number; part: number; whole: number }[]): Coefficient {
  return (weights) => {
    let parts = 0;
    let wholes = 0;
    for (const { item, part, whole } of terms) {
      parts += weights[item]! * part;
      wholes += weights[item]! * whole;
    }
    return parts / wholes;
  };
}

/** The mean of those that are defined. */
export function meanOf(coefficients: readonly Coefficient[]): Coefficient {
  return (weights) => {
    const values = coefficients.map((coefficient) => coefficient(weights)).filter((value) => !Number.isNaN(value));
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  };
}

/** Numbers keys from 0, as they first appear. */
export function numberOf(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key)!;
}
