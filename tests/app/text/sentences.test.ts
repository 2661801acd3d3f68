import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sentenceTexts, splitSentences } from '../../../app/text/sentences.ts';

describe('splitting sentences', () => {
  it.each([
    ['Lee et al. (2001) use Eq. 2 for translation.', 'It is efficient.'],
    ['Some decoders, e.g. Moses, prune early (cf. Fig. 3).', 'Ours does not.'],
    ['We follow J. R. Firth and the U.S. Census.', 'Accuracy is 93.5 on No. 4.'],
    ['This was shown by Lee et al.', 'The proof is short.'],
    ['We call it model B.', 'It has nouns, verbs, etc.', 'Nothing else is tagged.'],
    ['He asked "why?"', 'Nobody knew.²', 'It binds DNA.[3,4]', 'p53 does too.'],
    ['1. Count the words.', '2. Sort them.'],
    ['It binds. [3], [5]–[7]', 'It folds. ⁴', 'It moves.12,13', 'It stops. (Lee et al., 2001)', 'Then it rests.'],
    ['It binds.', '[3] showed that first.', '(1) Count the words.'],
    ['It was kept at 4 K.', 'Mice lack protein C.', 'Rats do not.'],
    ['We grew Zea mays L. (Poaceae) and Malus domestica Borkh. Gala trees.', 'Both died.'],
    ['It is 4 (stat.) GeV in Brassica oleracea var. Capitata.', 'Nothing else is.'],
    ['The soil is rich in N.', 'Grazing snails like it, as the botanist J. Roberts found in 10 S. Typhimurium hosts.'],
    ['Growth of E. coli took 30 ms.', 'Yeast is slower.'],
  ])('keeps "%s" whole', (...sentences) => {
    expect(sentenceTexts(sentences.join(' '))).toEqual(sentences);
  });

  it('ends a sentence at a blank line, but not at the end of a line', () => {
    expect(sentenceTexts('Methods\r\n\r\nWe count\r\nwords.\r\n')).toEqual(['Methods', 'We count words.']);
  });

  it('loses nothing but white space, whatever the text', async () => {
    const unit = fc.constantFrom('.', ' ', '\n', 'A', 'al', 'The', '1', ')', '?', '😀', '[', '²');
    await fc.assert(
      fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
        const pieces = splitSentences(text).map(({ start, end }) => text.slice(start, end));
        expect(pieces.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        expect(pieces.filter((piece) => piece === '' || piece !== piece.trim())).toEqual([]);
      }),
      { seed: 15 },
    );
  });
});
