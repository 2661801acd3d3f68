import { join } from 'node:path';
import { expect, it } from 'vitest';
import { correctionRounds } from '../../../app/evaluation/corrections.ts';
import { fixedSplit, foldsByPaper } from '../../../app/evaluation/folds.ts';
import { citespan, citespanJson } from '../../support/command-line.ts';
import { answeredFrom, inventedTopic, writeAnsweredProject } from '../../support/invented-topics.ts';
import { scratchFolder } from '../../support/scratch.ts';

const project = (seeds: number[]) => writeAnsweredProject(join(scratchFolder(), 'Lab.citespan'), seeds);

it('scores the bundled starter on other papers, before and after a lab’s answers from the conclusion', () => {
  const { corrections, command } = citespanJson('experiment', project([2, 4, 6, 8, 10, 12]), '--corrections');
  const rows = corrections.rows.filter(({ on }: { on: string }) => on === 'listwise');

  expect(command).toContain('--corrections');
  expect(corrections.starter).toBe('bundled');
  expect(rows.map(({ answers }: { answers: number }) => answers)).toEqual([0, 10, 25, 50]);
  expect(rows.at(-1).topics).toBe(6);
  expect(rows.at(-1).differences.mrr.low).toBeGreaterThan(0);
});

it('refuses where no other paper has enough answers', () => {
  expect(citespan('experiment', project([1, 2]), '--test', project([3]), '--corrections')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('too few'),
  });
});

it('never answers a paper that is scored, or trains a starter on either', () => {
  const topics = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => answeredFrom('Approach', inventedTopic(seed)));
  for (const testSet of [false, true]) {
    const split = testSet ? [fixedSplit(topics.slice(0, 5), topics.slice(5))] : foldsByPaper(topics, 3, 1);
    const folds = split.map((fold) => ({ ...fold, seed: 1 }));
    const { rounds, points } = correctionRounds({ topics, folds }, { testSet, trainStarter: !testSet });

    expect(points).toEqual([10, 25]);
    for (const { fold, training, answered, test } of rounds) {
      expect([...(training ?? folds[fold]!.training), ...answered, ...test].sort()).toEqual(topics.map(({ id }) => id));
    }
  }
});
