import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sentencesOfArticle } from '../../../../app/formats/articles/article.ts';
import { identifiersIn, licenseIn } from '../../../../app/formats/articles/identifiers.ts';
import { articlesIn, FOLDER, jatsOf, textsOf } from '../../../support/reading.ts';
import { hasShared, samplePath } from '../../../support/shared-data.ts';

const tei = (body: string) =>
  articlesIn(
    `<TEI><text><body>${body}</body><back><listBibl><biblStruct xml:id="b0"/></listBibl></back></text></TEI>`,
  )[0]!;
const linked = (text: string) =>
  articlesIn(text)
    .flatMap(sentencesOfArticle)
    .filter(({ links }) => links?.length);

it('makes a section of a JATS table, in which each row can be read alone', () => {
  expect(articlesIn(FOLDER['quill.xml'])[0]!.sections.at(-1)).toMatchObject({
    title: 'Table 1',
    sentences: [
      { text: 'Loads by boat.' },
      { text: 'Boat | Season | Tonnes', table: 'header' },
      { text: 'Barge | Summer | 41', table: 'row' },
      { text: 'Barge | Winter | 27', table: 'row' },
      { text: 'Wet timber.' },
    ],
  });
});

it('keeps the empty cells of a TEI table, and takes its first row for the header', () => {
  const rows = '<row><cell/><cell>Tonnes</cell></row><row><cell>Barge</cell><cell>41</cell></row>';

  expect(tei(`<figure type="table"><head>Table 2 :</head><table>${rows}</table></figure>`).sections).toMatchObject([
    { title: 'Table 2', sentences: [{}, { text: '| Tonnes', table: 'header' }, { text: 'Barge | 41', table: 'row' }] },
  ]);
});

it("trusts TEI's sentences, but gives a marker back to the one that it ends", () => {
  const sentences =
    '<s>We met Acme Ltd. Workers came. </s><s><ref type="bibr" target="#b0">[1]</ref> Ropes fray</s><s>so we test.</s>';

  expect(textsOf(tei(`<div><p>${sentences}</p></div>`))).toEqual([
    'We met Acme Ltd. Workers came. [1]',
    'Ropes fray',
    'so we test.',
  ]);
});

it('reads a formula once, from MathML or else from the TeX inside its wrapping', () => {
  const tex = String.raw`<tex-math>\documentclass{minimal}\usepackage{amsmath}\begin{document}$$\alpha=4$$\end{document}</tex-math>`;
  const body = `<p>Take <inline-formula>${tex}</inline-formula> or <inline-formula><alternatives>${tex}<mml:math><mml:mi>m</mml:mi></mml:math></alternatives></inline-formula>.</p>`;

  expect(textsOf(articlesIn(jatsOf({ title: 'Sums', surname: 'Reed', body }))[0]!)).toContain('Take α=4 or m.');
});

it('reads every article of a PMC article set, with its own links and ids', () => {
  const articles =
    articlesIn(`<?xml version="1.0"?><!DOCTYPE pmc-articleset PUBLIC "-//NLM//DTD ARTICLE SET 2.0//EN" "nlm-articleset-2.0.dtd">
<pmc-articleset>${Object.values(FOLDER).join('\n')}</pmc-articleset>`);

  expect(articles.map(({ authors, doi, bibliography }) => [authors[0], doi, bibliography.length])).toEqual([
    ['Ada Quill', '10.1000/tow', 0],
    ['Ada Tarn', undefined, 1],
    ['Ada Reed', undefined, 2],
  ]);
});

describe('S2ORC', () => {
  // The first letter takes two UTF-16 units, and one place in the offsets.
  const text = '𝐀 barge floats. Ropes fray [1]. So we test.';
  const parse = {
    abstract: [{ section: 'Abstract', text: 'We tow.', cite_spans: [], ref_spans: [] }],
    body_text: [{ section: 'Method', text, cite_spans: [{ start: 27, end: 30, text: '[1]', ref_id: 'BIBREF0' }] }],
    bib_entries: {
      BIBREF0: {
        title: 'Ropes',
        authors: [{ first: 'Ada', middle: [], last: 'Reed', suffix: '' }],
        year: 2030,
        venue: '',
        link: null,
      },
    },
    ref_entries: {
      TABREF0: {
        type: 'table',
        text: 'Table 1: Loads.',
        html: '<table><tr><td>Boat</td></tr><tr><td>Barge</td></tr></table>',
      },
    },
  };
  const citance = { text: 'Ropes fray [1].', links: [{ entry: 0, marker: '[1]' }] };

  it("reads doc2json's record", () => {
    const record = {
      paper_id: 'p1',
      title: 'Towing',
      authors: [{ first: 'M', middle: ['J'], last: 'Quill' }],
      year: '2031',
      identifiers: { doi: '10.1000/tow' },
      abstract: 'We tow.',
      pdf_parse: parse,
    };
    const [article] = articlesIn(JSON.stringify(record, null, 2));

    expect(article).toMatchObject({
      title: 'Towing',
      authors: ['M J Quill'],
      year: '2031',
      doi: '10.1000/tow',
      bibliography: [{ text: 'Ada Reed. 2030. Ropes' }],
    });
    expect(sentencesOfArticle(article!)).toMatchObject([
      { text: 'We tow.' },
      {},
      citance,
      {},
      {},
      { table: 'header' },
      { text: 'Barge', table: 'row' },
    ]);
  });

  it('reads a record on each line', () => {
    expect(linked(['1', '2'].map((paper_id) => JSON.stringify({ paper_id, ...parse })).join('\n'))).toMatchObject([
      citance,
      citance,
    ]);
  });

  it('reads a text with annotations', () => {
    const range = (start: number, end: number, attributes = {}) => JSON.stringify([{ start, end, attributes }]);
    const annotations = {
      title: range(0, 6),
      paragraph: range(7, 50),
      bibref: range(34, 37, { ref_id: 'b0' }),
      bibentry: range(51, 71, { id: 'b0' }),
      figure: null,
    };
    const record = JSON.stringify({
      corpusid: 7,
      externalids: { pubmed: '12', doi: null },
      content: { text: `Towing\n${text}\nReed A. Ropes. 2030.`, annotations },
    });

    expect(articlesIn(record)).toMatchObject([
      { title: 'Towing', pmid: '12', bibliography: [{ text: 'Reed A. Ropes. 2030.' }] },
    ]);
    expect(linked(record)).toMatchObject([citance]);
  });

  it.each([
    ['{"name": "settings"}', /holds no full text/],
    ['{"paper_id": "1", "body_te', /damaged or incomplete/],
  ])('refuses %s', (json, reason) => expect(() => articlesIn(json)).toThrow(reason));
});

it.each([
  ['(https://doi.org/10.1016/S0140-6736(31)00001-2).', { doi: '10.1016/s0140-6736(31)00001-2' }],
  ['arXiv preprint arXiv:3101.00001v2. PMID: 12.', { arxiv: '3101.00001', pmid: '12' }],
  ['[hep-ph/9901001]', { arxiv: 'hep-ph/9901001' }],
  ['https://doi.org/10.1145/nnnnnnn.nnnnnnn', {}],
])('finds the ids in %s', (text, ids) => expect(identifiersIn(text)).toEqual(ids));

it.each([
  ['http://creativecommons.org/licenses/by-nc/4.0/', 'CC BY-NC 4.0'],
  ['the Creative Commons Attribution-NonCommercial-NoDerivs License', 'CC BY-NC-ND'],
  ['All rights reserved', undefined],
])('names the licence in %s', (text, name) => expect(licenseIn(text)).toBe(name));

it.skipIf(!hasShared).each(['jats/pone-0050698.xml', 'tei/cmj-0366-6999.209897.tei.xml'])(
  'begins no sentence of %s with the marker of the one before',
  (file) => {
    const sentences = linked(readFileSync(samplePath(file), 'utf8'));

    expect(sentences.length).toBeGreaterThan(15);
    expect(sentences.filter(({ text }) => /^[[(,–\s]*\d+[\d,\][–\s]*\]/.test(text))).toEqual([]);
  },
);
