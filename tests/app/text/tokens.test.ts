import * as fc from 'fast-check';
import porter from 'natural/lib/natural/stemmers/porter_stemmer.js';
import { describe, expect, it } from 'vitest';
import { findMarkers, withoutMarkers } from '../../../app/text/markers.ts';
import { sectionKinds } from '../../../app/text/section-kinds.ts';
import { stem } from '../../../app/text/stem.ts';
import { allTokens, words } from '../../../app/text/tokens.ts';

describe('tokens', () => {
  it('keeps content words and numbers in lower case', () => {
    expect(words('We reach an F1 of 91.5% with a CRF on 20 Übersetzungen.')).toEqual([
      'reach',
      'f1',
      '91.5',
      'crf',
      '20',
      'übersetzungen',
    ]);
  });

  it('joins words that a line break has cut, and opens ligatures', () => {
    expect(words('eﬃcient transla- tion of seg\u00adments')).toEqual(['efficient', 'translation', 'segments']);
    expect(words('pre- and post-editing')).toEqual(['pre', 'post', 'editing']);
  });

  it('gives the forms of a word one stem', () => {
    expect(new Set(['tagging', 'tagged', 'tags'].map(stem))).toEqual(new Set(['tag']));
  });

  it("stems as natural's Porter stemmer does, also where it skips the stemmer", async () => {
    const endings = 's ies ed eed ing y al ful ll er ator tion ism ic ant ment ou e i ance it on ar ol um g';
    const word = fc.tuple(fc.stringMatching(/^[a-z]{1,10}$/), fc.constantFrom('', ...endings.split(' ')));
    await fc.assert(
      fc.property(word, ([start, ending]) => stem(start + ending) === porter.stem(start + ending)),
      { seed: 1, numRuns: 5000 },
    );
  });

  it('finds tokens and markers in order and within any text', async () => {
    const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(' et al.', 'Lee', ' (', '2001', '- ', '[4]'));
    const inOrder = fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      for (const spans of [allTokens(text), findMarkers(text)]) {
        const offsets = [0, ...spans.flatMap(({ start, end }) => [start, end]), text.length];
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      }
      expect(withoutMarkers(text)).toHaveLength(text.length);
    });
    await fc.assert(inOrder, { seed: 1 });
  });
});

describe('citation markers', () => {
  it.each([
    ['Okafor (2005)', 'okafor', '2005'],
    ['Okafor et al., 2005b', 'okafor', '2005'],
    ['Okafor and Lindqvist 2005', 'okafor', '2005'],
    ['van der Meer, Okafor, and Liu (1998; 2001)', 'meer', '1998'],
    ['Müller et al.', 'müller', ''],
    ['[Okafor 90]', 'okafor', ''],
    ['[3, 12]', '', ''],
    ['(2005)', '', '2005'],
  ])('finds %s', (written, author, year) => {
    expect(findMarkers(`as in ${written} too`)).toEqual([{ start: 6, end: 6 + written.length, author, year }]);
  });

  it('takes no date for a marker', () => {
    expect(findMarkers('In 2005 the corpus grew, and again in October 2007.')).toEqual([]);
  });

  it('copes with a long run of would-be names', () => {
    expect(findMarkers(`${'Aa, '.repeat(50_000)}[`)).toEqual([]);
  });
});

it('tells the kind of a section by its heading, its parent or its place', () => {
  const headings = [
    ['1', 'Why parse?'],
    ['2', 'Previous Work'],
    ['3', 'Experiments'],
    ['3.1', 'Baseline systems'],
    ['4', 'Summary generation'],
    ['5', 'Summary and outlook'],
  ];
  const sections = headings.map(([number, title]) => ({ kind: 'body' as const, number: number!, title: title! }));

  expect(sectionKinds({ sections })).toEqual([
    'introduction',
    'relatedWork',
    'experiments',
    'experiments',
    'other',
    'conclusion',
  ]);
});
