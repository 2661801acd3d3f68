import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { citespan, citespanJson } from '../../support/command-line.ts';
import { csvOf, csvRow, TOPIC, topicFiles, writeFiles } from '../../support/corpus-files.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { corpusPath, examplePath, hasShared } from '../../support/shared-data.ts';

describe('agreement', () => {
  it('fault 12: counts only the citances that both answered, whatever their numbers', () => {
    const row = (claim: number, number: number) =>
      csvRow({ number: `${number}`, text: `Quill makes claim ${claim}.`, offset: `'${claim}'` });
    const folder = writeFiles(scratchFolder(), {
      ...topicFiles(''),
      [`Task1/${TOPIC}_A.csv`]: csvOf(...Array.from({ length: 10 }, (_, index) => row(index + 1, index + 1))),
      [`Task1/${TOPIC}_B.csv`]: csvOf(...[9, 7, 5, 3].map((claim, index) => row(claim, index + 1))),
    });
    const report = citespanJson('agreement', folder);
    expect(report).toMatchObject({ pairs: 4, spanF1: 1, facets: { raw: 1, kappa: null, alpha: null, ac1: 1 } });
    expect(report.notComparable.map(({ text }: { text: string }) => /\d+/.exec(text)![0]).join()).toBe('1,2,4,6,8,10');
  });

  it("compares the example's two model-labelled sets of answers", () => {
    const { stdout } = citespan('agreement', examplePath('corpus'), examplePath('answers'));
    expect(stdout).toMatch(/model-labelled-A and model-labelled-B +0\.\d\d \[0\.\d\d, 0\.\d\d\] n=1\d/);
  });

  it.skipIf(!hasShared)('runs on the two real topics with three annotators, and warns of two of them', () => {
    const report = citespanJson('agreement', corpusPath('Test-Set-2018'), corpusPath('Test-Set-2018-Gold'));
    // Counted from the six CSV files by a separate script, which matched citances by citing paper and text: the 92
    // pairs of answers share 17 of their 216 sentences, and 65 pairs have the same facets. One row has a curly-quoted
    // NA beside the offset 0 and means no match; taking it for the title would give 94 pairs and 220 sentences.
    expect(report).toMatchObject({ pairs: 92, spanF1: (2 * 17) / 216, facets: { raw: 65 / 92 } });
    expect(report.byTopic).toMatchObject([{ topic: 'A00-2018' }, { topic: 'W99-0623' }]);
    expect(report.annotators.flatMap(({ warnings }: { warnings: string[] }) => warnings)).toEqual(
      Array(2).fill('gave only one facet: Method on 34 of 34.'),
    );
  });
});

it('shares a blind batch, merges a project that was created apart, and refuses what it cannot use', () => {
  const folder = scratchFolder();
  const path = (name: string) => join(folder, `${name}.citespan`);
  citespanJson('import', path('lead'), examplePath('corpus'), examplePath('answers', 'X31-1042_model-labelled-A.csv'));
  citespanJson('import', path('other'), examplePath('corpus'), examplePath('answers', 'X31-1042_model-labelled-B.csv'));

  const batch = ['share', path('lead'), '--out', path('batch'), '--for', 'C', '--mode', 'blind', '--topics'];
  expect(citespan(...batch, 'Z99')).toMatchObject({ status: 1, stderr: expect.stringContaining('no topic "Z99"') });
  expect(existsSync(path('batch'))).toBe(false);
  expect(citespanJson(...batch, 'X31-1042')).toMatchObject({ topics: 1, citances: 16, pdfs: 6 });
  expect(citespanJson('status', path('batch'))).toMatchObject({ citances: 16, judgements: 0 });

  writeFileSync(path('letter'), 'Dear lead, my answers follow.');
  const refused = citespan('merge', path('lead'), path('other'), path('letter'));
  expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(path('letter')) });
  expect(citespan('merge', path('lead'), path('other'), path('batch')).stdout).toContain('model-labelled-B: 16 new');
  expect(citespanJson('status', path('lead'))).toMatchObject({ citances: 16, judgements: 32, annotators: 2 });
});
