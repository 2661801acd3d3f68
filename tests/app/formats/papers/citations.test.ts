import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extractedArticle } from '../../../../app/formats/articles/article.ts';
import { bylineOf } from '../../../../app/formats/articles/byline.ts';
import { findCitances } from '../../../../app/formats/citations/citances.ts';
import { findEntries } from '../../../../app/formats/citations/entries.ts';
import { linkerOf } from '../../../../app/formats/citations/links.ts';
import { articleAt, articlesIn } from '../../../support/reading.ts';
import { hasShared, samplePath } from '../../../support/shared-data.ts';

const work = {
  title: 'Tidal Sorting of Gravel in Narrow Estuaries',
  authors: ['Mara Quill', 'Owen Tarn'],
  year: '2011',
};
const ENTRY = 'Quill, M., & Tarn, O. (2011). Tidal sorting of gravel in narrow estuaries. Coastal Notes 4, 1-9.';

function markers(sentences: string[], entries: string[], isNumbered = false) {
  const bibliography = entries.map((text, at) => ({ label: isNumbered ? String(at + 1) : '', text }));
  const article = extractedArticle(
    work,
    [{ kind: 'body', number: '', title: '', sentences: sentences.map((text) => ({ text })) }],
    bibliography,
  );
  return findCitances(article, work, findEntries(article.bibliography, work)).map(({ marker }) => marker);
}

it.each([
  'Quill, M., & ter Tarn, O. (2011). Tides.',
  'Quill MA, ter Tarn O. Tides of the north. 2011.',
  'Quill M, Tarn O. Tides Of The North. 2011.',
  'Mara Quill and Owen ter Tarn. 2011. Tides.',
  'Quill, Mara, and Owen Tarn. 2011. Tides.',
  'M. A. Quill, O. Tarn, Tides of the north, 2011.',
  'M. Quill, O. Tarn, Phys. Rev. D 4, 1 (2011).',
  'M. Quill, O. Tarn, J. Am. Chem. Soc. 2011, 4, 1.',
  'QUILL, M.; TARN, O. Tides of the north. 2011.',
  'Quill, M., Jr., and Tarn, O.: Tides, 2011.',
])('reads the authors of %s', (entry) => {
  const { surnames, initial } = bylineOf(entry);

  expect([initial, ...surnames].join(' ').toLowerCase()).toBe('m quill tarn');
});

it.each([
  'Quill und Tarn, 2011',
  'Quill y Tarn (2011)',
  'Quill e Tarn, 2011',
  'Quill/Tarn 2011',
  'QUILL; TARN, 2011',
  'Quill, Jr. & Tarn, 2011',
  'Quill and Tarn 2009, pp. 5-7; 2011',
  'Quill and Tarn’s careful study (2011)',
  'Quill and Tarn (2009, 5; 2011)',
  'Quill u. a. 2011',
  'Quill and Tarn (e.g., 2011)',
])('finds the marker %s', (marker) => {
  expect(markers([`Following ${marker}, we sort.`], [ENTRY])).toEqual([marker]);
});

it.each([
  'Brock and Quill (2011)',
  'Brock, Nye, Quill and Tarn (2011)',
  'Quill (2011)',
  'Quill and Rudd (2011)',
  'Quill and Tarn (2012)',
])('leaves %s to another work', (marker) => {
  const others = [
    'Brock, T., Nye, S., Quill, M., & Tarn, O. (2011). Walls of old harbours.',
    'Quill, M. (2011). Where gulls choose to nest.',
  ];

  expect(markers([`As ${marker} show.`], [ENTRY, ...others])).toEqual([]);
});

it.each([
  ['M. A. Quill', 'M. R. Quill', ['Quill, M. A.', 'Quill, M. R.']],
  ['Mara Quill', 'Rob Quill', ['Quill, Mara.', 'Quill, Rob.']],
  ['FAO', 'WHO', ['Food and Agriculture Organization.', 'World Health Organization.']],
])('tells %s from %s', (own, other, [first, second]) => {
  const entries = [`${first} (2011). ${work.title}.`, `${second} (2011). Where gulls choose to nest.`];

  expect(markers([`Stones move (${own}, 2011).`, `Gulls nest (${other}, 2011).`], entries)).toHaveLength(1);
  expect(markers([`Gulls nest (${other}, 2011).`], entries)).toEqual([]);
});

it('keeps the numbers of a supplement to its own list', () => {
  const [article] = articlesIn(
    `Banks\n\nStones gather [1].\n\nReferences\n[1] ${ENTRY}\n\nSupplementary Notes\n\nLevels drift [1].\n\nReferences\n[1] Wren P. Hand levels. 2009.`,
  );

  expect(findCitances(article!, work, findEntries(article!.bibliography, work))).toMatchObject([
    { text: 'Stones gather [1].' },
  ]);
});

it('takes neither a program nor a reply for the paper whose title it has', () => {
  const entry = (rest: string) => [{ label: '', text: `Quill M, Tarn O (2011). ${work.title}. ${rest}` }];

  expect(findEntries(entry('R package version 1.2.'), work)).toEqual([]);
  expect(findEntries(entry('Vignette, R package version 1.2.'), work)).toEqual([0]);
  expect(findEntries(entry('Coastal Notes 4, 1-9.'), { ...work, title: `${work.title}: Reply` })).toEqual([]);
  expect(findEntries(entry('Reply. Coastal Notes 4, 10.'), { ...work, title: `${work.title}: Reply` })).toEqual([0]);
});

describe('numbers', () => {
  const entries = ['Abery L. Steep waves. 2004.', ENTRY, 'Wren P. Hand levels. 2009.'];

  it.each(['[1~3]', '[1]‒[3]', '[see 2]', '[1 and 2]', '[2, p. 4]', '[2a,b]'])('finds the second in %s', (marker) => {
    expect(markers([`Stones move ${marker}.`], entries, true)).toHaveLength(1);
  });

  it.each([
    'an area of 4 km² each',
    'a χ² test',
    'about 10² stones',
    'with ²H in it',
    'free Ca²+ ions',
    'in mol s−² only',
    'of (a+b)² in all',
    'the r² of it',
    'on 4 ha² of it',
  ])('takes nothing in "%s" for a citation', (phrase) => {
    expect(markers(['Waves break.¹', `We saw ${phrase}.`, 'Stones move in DNA² too.³'], entries, true)).toEqual(['²']);
  });

  it('gives each work of a composite entry only its own letter', () => {
    const composite = `(a) T. Brock, Port Rev. 2008, 7, 5; (b) M. Quill, O. Tarn, Coast. Notes 2011, 4, 1; (c) P. Wren, Field 2009, 3, 1.`;

    expect(markers(['[1a]', '[1b]', '[1a,c]', '[1a–c]', '[1]'], [composite], true)).toEqual(['[1b]', '[1a–c]', '[1]']);
  });
});

describe('linking', () => {
  const links = (entry: string, ...works: Partial<typeof work & { doi: string }>[]) => [
    ...linkerOf(works.map((own) => ({ ...work, ...own })))([{ label: '', text: entry }]).keys(),
  ];

  it('goes by an identifier before a title', () => {
    expect(links(`${ENTRY} doi:10.1000/B`, {}, { title: 'Misread', doi: '10.1000/b' })).toEqual([1]);
  });

  it.each([
    [
      'a sequel',
      'Quill M, Tarn O. Tidal sorting of gravel in narrow estuaries II. 2011.',
      { title: `${work.title} I` },
    ],
    [
      'a longer title by others',
      'Reed A. Doubts on tidal sorting of gravel in narrow estuaries of the north. 2012.',
      {},
    ],
    ['a short title by others', 'Reed A. Tidal sorting. 2011.', { title: 'Tidal Sorting' }],
    ['a like title years later', 'Quill M, Tarn O. Tidal sorting of sand in narrow estuaries. 2019.', {}],
    ['a thesis', 'Quill M. Tidal sorting of the gravel of narrow estuaries. PhD thesis. 2010.', {}],
    ['a namesake without a title', 'Quill, R., & Tarn, O. 2011, CoN, 4, 1', {}],
  ])('denies %s', (_, entry, own) => expect(links(entry, own)).toEqual([]));

  it('survives a few misread letters anywhere in the title', async () => {
    const from = ENTRY.indexOf('Tidal');
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: from, max: from + 42 }), { maxLength: 4 }), (places) => {
        expect(links([...ENTRY].map((letter, at) => (places.includes(at) ? 'x' : letter)).join(''), {})).toEqual([0]);
      }),
      { seed: 15 },
    );
  });
});

it('reads a plain text whose lines are numbered, and whose list has no heading', () => {
  const lines = [
    'Banks',
    '',
    'Stones gather at the',
    'mouth [2].',
    '',
    '1. Abery L. Steep waves. 2004.',
    `2. ${ENTRY}`,
  ];
  const [article] = articlesIn(lines.map((line, at) => `${at + 1} ${line}`).join('\n'));

  expect(findCitances(article!, work, findEntries(article!.bibliography, work))).toMatchObject([
    { text: 'Stones gather at the mouth [2].' },
  ]);
});

it.skipIf(!hasShared)('tells two works of one first author and year apart in a real preprint', async () => {
  const article = await articleAt(samplePath('pdf', 'arxiv-1707.04066.pdf'));
  const count = (...authors: string[]) => {
    const cited = { title: 'Not in its entry', authors, year: '2015' };
    return findCitances(article, cited, findEntries(article.bibliography, cited)).length;
  };

  expect([
    count('Alan Harris', 'Germano D’Abramo'),
    count('Alan Harris', 'M. Boslough', 'C. Chapman', 'L. Drube'),
  ]).toEqual([7, 2]);
});
