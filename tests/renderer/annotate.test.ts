import { expect, it } from 'vitest';
import { SCISUMM_SCHEME, TAC_SCHEME } from '../../app/model/facets.ts';
import { textOf } from '../../app/model/paper.ts';
import { sentenceSpans } from '../../app/model/spans.ts';
import { draftOf, ruleWarnings, toggled, withFragments, withSpans } from '../../renderer/shared/draft.ts';
import { fragmentOf } from '../../renderer/annotate/dragged-fragments.ts';
import { facetKeys } from '../../renderer/shared/facet-keys.ts';
import { searcher } from '../../app/model/searchable.ts';
import { markerPlace } from '../../renderer/annotate/marker-place.ts';
import { fragmentBoxes } from '../../renderer/annotate/pdf/placing.ts';
import { paperOf } from '../support/small-topic.ts';

const paper = paperOf([
  'Logs',
  '😀 gain of 3 BLEU',
  'It is eﬃcient.',
  'A Naïve sorter.',
  'Four.',
  'Five.',
  'Six.',
  'Seven.',
]);
const words = (spans: { start: number; end: number }[]) => spans.map((span) => textOf(paper, span));

it('finds words whatever their case, accents and ligatures', () => {
  const search = searcher(paper.text);
  expect(['efficient', 'naive', 'GAIN', 'ef', ' '].map((query) => words(search(query)))).toEqual([
    ['eﬃcient'],
    ['Naïve'],
    ['gain'],
    ['eﬃ'],
    [],
  ]);
});

it('widens a drag to whole words, and narrows a sentence that was picked whole', () => {
  const sentence = paper.sentences[1]!;
  const whole = toggled(draftOf(null, paper), sentence);
  const narrowed = withFragments(whole, paper, [fragmentOf(paper, sentence, 4, 8)!]);
  expect(words(narrowed.spans)).toEqual(['gain']);
  expect(toggled(narrowed, sentence).spans).toEqual([]);
});

it('keeps the rest of an imported span when a sentence in its middle is unpicked', () => {
  const long = withSpans(draftOf(null, paper), [{ start: paper.sentences[4]!.start, end: paper.sentences[6]!.end }]);
  expect(words(toggled(long, paper.sentences[5]!).spans)).toEqual(['Four.', 'Six.']);
});

it('counts adjacent sentences as one span when it warns', () => {
  expect(ruleWarnings(paper, sentenceSpans(paper, [1, 2, 3, 5, 7]))).toEqual([]);
  expect(ruleWarnings(paper, sentenceSpans(paper, [1, 3, 5, 7]))).toEqual(['Over three spans']);
  expect(ruleWarnings(paper, sentenceSpans(paper, [1, 2, 3, 4, 5, 6]))).toEqual(['Over five sentences']);
});

it('gives every facet a key of its own', () => {
  const keys = (scheme: typeof TAC_SCHEME) => scheme.facets.map(({ id }) => facetKeys(scheme).get(id)).join('');
  expect([keys(SCISUMM_SCHEME), keys(TAC_SCHEME)]).toEqual(['ahmri', 'hmrida']);
});

it('finds a marker that the corpus has retyped', () => {
  const text = 'As in Other (1999), Quillon and Reed (2031a) sort logs.';
  expect(textOf({ text }, markerPlace({ text, marker: 'Quilln and Reed, 2031' })!)).toBe('Quillon and Reed (2031a');
  expect(textOf({ text }, markerPlace({ text, marker: '2031' })!)).toBe('Quillon and Reed (2031a)');
  expect(markerPlace({ text, marker: '[4]' })).toBeNull();
});

it('marks only the words of a fragment on the page, across the end of a line', () => {
  const lines = [0, 1, 2].map((y) => ({ page: 0, x: 0.25, y, width: 0.5, height: 1 }));
  expect(fragmentBoxes(lines, { start: 100, end: 196 }, { start: 116, end: 140 })).toMatchObject([
    { y: 0, x: 0.5, width: 0.25 },
    { y: 1, x: 0.25, width: 0.125 },
  ]);
});
