import { LATELY, type Bout, type Contest, type Course } from '../../model/learning.ts';

const SIGNIFICANCE = 0.05;
/** A line is drawn through at most about so many points. */
const MOST_POINTS = 200;

/** The two-sided exact sign test: how often a fair coin splits so unevenly, or more so. */
export function signTest(wins: number, losses: number): number {
  const tosses = wins + losses;
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(wins, losses); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}

export function contestOf(bouts: readonly Bout[]): Contest {
  const count = (test: (bout: Bout) => boolean): number => bouts.filter(test).length;
  const [yours, starter] = [count((bout) => bout.yours), count((bout) => bout.starter)];
  const both = count((bout) => bout.yours && bout.starter);
  return { of: bouts.length, yours, starter, withinNoise: signTest(yours - both, starter - both) > SIGNIFICANCE };
}

/** The bouts are oldest first. */
export function courseOf(bouts: readonly Bout[]): Course {
  const step = Math.ceil(bouts.length / MOST_POINTS);
  const points = [];
  for (let answers = bouts.length; answers > 0; answers -= step) {
    const { of, yours, starter } = contestOf(bouts.slice(Math.max(0, answers - LATELY), answers));
    points.push({ answers, yours: yours / of, starter: starter / of });
  }
  return { all: contestOf(bouts), lately: contestOf(bouts.slice(-LATELY)), points: points.reverse() };
}
