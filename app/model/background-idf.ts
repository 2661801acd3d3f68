/** How common each Porter stem is in a large body of scientific text. */
export interface BackgroundIdf {
  sentences: number;
  /** How many of those sentences hold the stem. */
  frequencies: ReadonlyMap<string, number>;
}

/** Keeps a typing error from outweighing every real word. */
const SMOOTHING = 5;

export function backgroundIdfOf({ sentences, frequencies }: BackgroundIdf, stem: string): number {
  return Math.log((sentences + 1) / ((frequencies.get(stem) ?? 0) + SMOOTHING));
}
