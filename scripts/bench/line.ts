/** One line of the benchmark's table. */
export interface Line {
  work: string;
  measured: string;
  target: string;
  met: boolean;
}

export function ms(time: number): string {
  return time >= 2000 ? `${(time / 1000).toFixed(1)} s` : `${time.toFixed(time < 20 ? 1 : 0)} ms`;
}

export function atMost(work: string, timeMs: number, limitMs: number): Line {
  return { work, measured: ms(timeMs), target: ms(limitMs), met: timeMs <= limitMs };
}

/** By nearest rank; a share of 0.5 gives the median. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}
