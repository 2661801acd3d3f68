import { describe, expect, it } from 'vitest';
import { readReferences } from '../../../../main/readers/reference-files.ts';

describe("a reference manager's file", () => {
  it('is read in spite of a dollar that opens no formula, and names a record without a title', () => {
    const { records, notices } = readReferences(
      'refs.bib',
      'BibTeX',
      `@article{a, title={A $5 toll}, author={Quill, Mara and others}, year=2031, abstract={It costs $5 {\\em a} day}}
       @misc{b, author={Tarn, Owen}}`,
    );
    expect(records).toMatchObject([{ title: 'A $5 toll', authors: ['Mara Quill'], year: '2031' }]);
    expect(notices).toMatchObject([{ place: 'record 2', message: expect.stringContaining('no title') }]);
  });

  it('loses no RIS record to its spaces, its dash, its type or its attachment', () => {
    const starts = ['TY\u00a0 - JOUR', 'TY  – JOUR', 'TY - JOUR', 'TY  - Journal Article'];
    const text = starts.map((start, at) => `${start}\nTI  - Ropes ${at}\nL1  - file:///100%.pdf\nER  -\n`).join('\n');
    const { records } = readReferences('refs.ris', 'RIS', text);
    expect(records.map(({ title }) => title)).toEqual(starts.map((_, at) => `Ropes ${at}`));
  });
});
