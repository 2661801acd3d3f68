import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scoreFiles } from '../../../main/services/experiments/score.ts';
import { citespan, citespanJson } from '../../support/command-line.ts';
import { csvOf, csvRow, sentence, TOPIC, writeFiles } from '../../support/corpus-files.ts';
import { quietJob, scratchFolder, scratchWorkspace } from '../../support/scratch.ts';

const fixtures = join(import.meta.dirname, '..', '..', 'app', 'evaluation', 'fixtures');
const { cases } = JSON.parse(readFileSync(join(fixtures, 'task1.json'), 'utf8'));
const sides = (name: string) => [join(fixtures, 'task1', name, 'ref'), join(fixtures, 'task1', name, 'res')] as const;

describe('the recorded cases', () => {
  for (const { case: name, official_printed: printed, per_citance_from_checker: checked } of cases) {
    if (!printed) continue;
    it(`${name} gives the figures of the official scorer, and of an independent one per citance`, async () => {
      const { official, perCitance } = (await scoreFiles(scratchWorkspace(), ...sides(name), quietJob)).scores;
      const figures = (task: string, mean: string) =>
        Object.fromEntries(
          ['precision', 'recall', 'f1'].map((part) => [
            part,
            expect.closeTo(printed[`${task}_${part}_${mean}_avg`], 6),
          ]),
        );
      const recorded = (task: string) => ({ ...figures(task, 'micro'), macro: figures(task, 'macro') });

      expect(official).toMatchObject({ spans: recorded('task1a'), facets: recorded('task1b') });
      expect(perCitance).toMatchObject({
        spans: { counts: checked['1a'].counts },
        facets: { counts: checked['1b'].counts },
        facetsGivenSpan: { counts: checked['1b_gated'].counts },
      });
    });
  }

  it.each(['17-crash-missing-column', '18-crash-semicolons'])(
    '%s, which crashes the official scorer, is scored',
    (name) => {
      const { status, stdout, stderr } = citespan('score', ...sides(name), '--json');

      expect(status).toBe(0);
      expect(JSON.parse(stdout).perCitance.spans.f1).toBeGreaterThan(0);
      expect(stderr).toMatch(/official scorer/);
    },
  );
});

it('fault 16: labels both figures where the official scorer keeps one citance of a citing paper', () => {
  const answers = (...sids: number[]) =>
    csvOf(...sids.map((sid, at) => csvRow({ number: `${at + 1}`, offset: `'${sid}'`, quote: sentence(sid) })));
  const folder = writeFiles(scratchFolder(), {
    [`gold/Task1/${TOPIC}_A.csv`]: answers(5, 9),
    [`run/Task1/${TOPIC}.csv`]: answers(1, 9),
  });
  const both = [join(folder, 'gold'), join(folder, 'run')];

  expect(citespanJson('score', ...both)).toMatchObject({
    perCitance: { spans: { f1: 0.5 } },
    official: { spans: { f1: 1 } },
  });
  expect(citespan('score', ...both).stdout).toMatch(/per citance +spans .*0\.500[^]*official +spans .*1\.000/);
});

it('refuses a folder that holds no gold', () => {
  const { status, stderr } = citespan('score', scratchFolder(), sides('01-perfect')[1]);

  expect(status).toBe(1);
  expect(stderr).not.toMatch(/^\s+at /m);
});
