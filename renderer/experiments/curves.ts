import type { ExperimentResult } from '../../app/model/experiment.ts';

interface Point {
  method: string;
  x: number;
  y: number | null;
  low?: number | null;
  high?: number | null;
}

export interface Curve {
  title: string;
  x: string;
  points: Point[];
  note: string;
  /** What to do if there are no points. */
  otherwise: string;
}

export function learningCurve({ spans }: ExperimentResult): Curve {
  return {
    title: 'Learning curve',
    x: 'Training topics',
    points: spans.flatMap(({ name, curve = [] }) =>
      curve.map(({ topics, f1: { value, low, high } }) => ({ method: name, x: topics, y: value, low, high })),
    ),
    note: 'Bands are 95% bootstrap intervals over topics.',
    otherwise: 'Run a method that learns, with “Learning curve” ticked.',
  };
}

export function cutOffCurve({ spans }: ExperimentResult): Curve {
  return {
    title: 'Cut-off curve',
    x: 'Sentences proposed for each citance',
    points: spans.flatMap(({ name, cutOffs = [] }) => cutOffs.map(({ top, f1 }) => ({ method: name, x: top, y: f1 }))),
    note: "Span F1 if a method's best sentences were always proposed, so many at a time.",
    otherwise: 'Run a method that ranks sentences.',
  };
}
