import { expect, it } from 'vitest';
import { countsIn } from '../../../app/evaluation/tally.ts';
import { systemOutcome } from '../../../app/evaluation/task1-outcomes.ts';
import { inventedTopic, labelOf } from '../../support/invented-topics.ts';

it('counts no proposal for a citance that nobody has answered', () => {
  const invented = inventedTopic(1);
  const citances = invented.citances.map((citance, index) => ({ ...citance, citing: `Y${index % 5}` }));
  const labels = [labelOf(invented, 0, [1]), labelOf(invented, 1, [2])];
  const right = citances.map((_, index) => ({ sentences: [index + 1], facets: [] }));
  const { tally } = systemOutcome({ stage: 'spans', name: 'right' }, { ...invented, citances, labels }, right);

  expect(countsIn(tally, 'official.spans')).toEqual({ tp: 2, fp: 0, fn: 0 });
});
