import { expect, it } from 'vitest';
import { placeOf } from '../../../main/services/annotate/place.ts';
import { paperOf } from '../../support/small-topic.ts';

const paper = paperOf([
  'Timber',
  'Logs are heavy.',
  'Quill (2031) sorts logs by their length.',
  'He uses cranes for it.',
  'We float ours.',
]);

it('believes the numbers of a citance that was only retyped', () => {
  expect(placeOf({ text: 'Quill(2031) sorts logs by thier length', sids: [2] }, paper)).toEqual([2]);
});

it('goes by the wording where the numbers name other sentences, or there are none', () => {
  const text = 'Quill (2031) sorts logs by their length. He uses cranes for it.';
  expect(placeOf({ text, sids: [4] }, paper)).toEqual([2, 3]);
  expect(placeOf({ text, sids: [] }, paper)).toEqual([2, 3]);
});

it('gives no place to a citance whose words are not in the paper', () => {
  expect(placeOf({ text: 'Reed (2030) dries planks in a kiln.', sids: [2] }, paper)).toEqual([]);
});
