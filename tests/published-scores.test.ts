// When a change moves a figure on purpose, rebuild the results (docs/development.md) and say why in the commit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, it, onTestFinished } from 'vitest';
import { Lab } from '../scripts/results/lab.ts';
import { measureRecorded, readmeTable, readRecorded } from '../scripts/results/recorded.ts';
import { biomedicalPath, corpusPath, hasShared } from './support/shared-data.ts';

it('shows the recorded scores in the README', async () => {
  const readme = readFileSync(join(import.meta.dirname, '..', 'README.md'), 'utf8');
  expect(readme).toContain(await format(readmeTable(readRecorded()), { parser: 'markdown' }));
});

it.skipIf(!hasShared)('measures the recorded scores again on the corpora', async () => {
  const lab = new Lab({ corpus: corpusPath(), biomedical: biomedicalPath() });
  onTestFinished(() => lab.close());
  const measured = Object.entries(await measureRecorded(lab)).map(([name, { value }]) => [name, value]);
  const recorded = Object.entries(readRecorded()).map(([name, { value }]) => [name, expect.closeTo(value!, 3)]);

  expect(Object.fromEntries(measured)).toEqual(Object.fromEntries(recorded));
});
