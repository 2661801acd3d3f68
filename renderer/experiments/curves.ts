import { REPLAYED, type ExperimentResult } from '../../app/model/experiment.ts';
import type { Lines, Point } from '../shared/draw-curve.ts';

export interface Curve extends Lines {
  note: string;
  /** What to do if there are no points. */
  otherwise: string;
}

export function learningCurve({ spans }: ExperimentResult): Curve {
  return {
    title: 'Learning curve',
    x: 'Training topics',
    y: 'Span F1',
    points: spans.flatMap(({ name, curve = [] }) =>
      curve.map(({ topics, f1: { value, low, high } }) => ({ method: name, x: topics, y: value, low, high })),
    ),
    note: 'Bands are 95% bootstrap intervals over topics.',
    otherwise: 'Run a method that learns, with “Learning curve” ticked.',
  };
}

function correctedPoints({ corrections }: ExperimentResult, measure: string): Point[] {
  return (corrections?.rows ?? []).flatMap(({ on = '', answers = 0, scores: { [measure]: figure } }) =>
    figure ? { method: on, x: answers, y: figure.value, low: figure.low, high: figure.high } : [],
  );
}

/** One for cited sentences, in which the methods that do not learn are level lines, and one for facets if there are any. */
export function correctionCurves(result: ExperimentResult): Curve[] {
  const about = {
    x: 'Answers given in other papers',
    note: 'Bands are 95% bootstrap intervals over topics. The tables give each point’s gain on the starter, paired by topic.',
    otherwise: 'Run a method that learns, with “Corrections” ticked.',
  };
  const [learning, facets] = [correctedPoints(result, 'mrr'), correctedPoints(result, 'facets.accuracy')];
  const places = [...new Set(learning.map(({ x }) => x))];
  const level = result.spans
    .filter(
      ({ name, weights }) => !weights && !name.endsWith(REPLAYED) && !learning.some(({ method }) => method === name),
    )
    .flatMap(({ name, scores: { mrr } }) => (mrr ? places.map((x) => ({ method: name, x, y: mrr.value })) : []));
  return [
    { ...about, title: 'Corrections curve', y: 'MRR', points: [...learning, ...level] },
    ...(facets.length > 0 ? [{ ...about, title: 'Facet corrections curve', y: 'Facet accuracy', points: facets }] : []),
  ];
}

export function cutOffCurve({ spans }: ExperimentResult): Curve {
  return {
    title: 'Cut-off curve',
    x: 'Sentences proposed for each citance',
    y: 'Span F1',
    points: spans.flatMap(({ name, cutOffs = [] }) => cutOffs.map(({ top, f1 }) => ({ method: name, x: top, y: f1 }))),
    note: "Span F1 if a method's best sentences were always proposed, so many at a time.",
    otherwise: 'Run a method that ranks sentences.',
  };
}
