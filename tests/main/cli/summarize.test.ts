import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { textOf } from '../../../app/model/paper.ts';
import { readTopics } from '../../../scripts/read-topics.ts';
import { citespanJson } from '../../support/command-line.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { examplePath } from '../../support/shared-data.ts';

const example = examplePath('corpus');

function summarized(...flags: string[]) {
  const out = scratchFolder();
  citespanJson('summarize', example, '--out', out, ...flags);
  return { out, text: readFileSync(join(out, 'Task2', 'X31-1042.system.txt'), 'utf8').trim() };
}

it.each(['learned', 'facet-greedy'])('%s writes whole sentences of the paper, within the limit', async (method) => {
  const { text } = summarized('--method', method, '--words', '80');
  const { paper } = (await readTopics(example))[0]!;

  expect(paper.sentences.map((sentence) => textOf(paper, sentence))).toEqual(expect.arrayContaining(text.split('\n')));
  expect(text.split(/\s+/).length).toSatisfy((words: number) => words > 50 && words <= 80);
});

it('aims at the kind of summary that is asked for, as `score` shows', () => {
  const againstAbstract = (target: string) =>
    citespanJson('score', example, summarized('--target', target, '--words', '100').out).rouge.abstract.rouge2.f1;

  expect(againstAbstract('abstract')).toBeGreaterThan(againstAbstract('community'));
});
