import { expect, it } from 'vitest';
import { nearDuplicates } from '../../../app/text/near-duplicates.ts';

it('groups texts that differ in markers, endings and a word, and no others', () => {
  const texts = [
    'We tag the text with a hidden Markov tagger (Okafor, 2004).',
    'Mice that lack the receptor gain less weight [3].',
    'The texts were tagged with the hidden Markov tagger of Okafor (2004).',
    'We parse the text with a shift-reduce parser (Okafor, 2004).',
    '[3]',
    '[3]',
    'Mice lacking this receptor gain less body weight [12, 14].',
  ];
  expect(nearDuplicates(texts)).toEqual([
    [0, 2],
    [1, 6],
  ]);
});

it('joins no two texts through a chain of small changes', () => {
  const words = 'alpha beta gamma delta epsilon zeta theta iota kappa'.split(' ');
  const texts = [0, 1, 2, 3].map((start) => words.slice(start, start + 5).join(' '));
  expect(nearDuplicates(texts)).toEqual([
    [0, 1],
    [2, 3],
  ]);
});
