import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dispatch } from '../../main/services/dispatch.ts';
import { citespanJson } from '../support/command-line.ts';
import { writeAnsweredProject } from '../support/invented-topics.ts';
import { scratchFolder, scratchWorkspace } from '../support/scratch.ts';

it('promise 5: the same recipe, labels and seed give the same numbers in the window and on the command line', async () => {
  const path = writeAnsweredProject(join(scratchFolder(), 'Lab.citespan'));
  const workspace = scratchWorkspace({ path });
  const methods = ['listwise', 'lmd-lda', 'random-forest'];
  const design = { methods, folds: 3, seeds: [7, 7], replay: true };
  const { id } = await dispatch(workspace, 'experiments.run', { design, test: [], runs: [] });
  const { result } = await dispatch(workspace, 'experiments.kept', { id });
  const typed = (seed: string) =>
    citespanJson(
      'experiment',
      path,
      '--method',
      ...methods,
      '--folds',
      '3',
      '--replay',
      '--threads',
      '1',
      '--seed',
      seed,
    );

  expect(typed('7')).toEqual(result);
  expect(typed('8').spans).not.toEqual(result.spans);
});
