import { describe, expect, it } from 'vitest';
import { claimDrift, hedgeWords, splitAtHedges } from '../../../app/summaries/claim-drift.ts';

const FACT = 'Salt speeds up the decay of logs (Quill, 2031).';
const found = (citance: string, cited: string) => hedgeWords(cited, claimDrift(citance, cited) ?? []);

describe('claim drift', () => {
  it('marks the hedges of a claim that the citance states as a fact', () => {
    const cited = '😀 This suggests that salt could speed up decay, possibly by drawing water.';
    const pieces = splitAtHedges(cited, claimDrift(FACT, cited)!);

    expect(pieces.filter(({ hedge }) => hedge).map(({ text }) => text)).toEqual(['suggests', 'could', 'possibly']);
    expect(pieces.map(({ text }) => text).join('')).toBe(cited);
  });

  it.each(['Salt may speed up decay (Quill, 2031).', 'Quill (2031) argues that salt speeds up decay.'])(
    'stays quiet when the citance keeps its distance too: %s',
    (citance) => expect(claimDrift(citance, 'Salt might speed up decay.')).toBeNull(),
  );

  it.each([
    'Salt speeds up decay.',
    'The logs were cut in May 2030, to the dismay of the mayor.',
    'We pick the most likely label, as suggested by Quill.',
    'The word appears in all possible contexts.',
    '',
  ])('finds no hedge in: %s', (cited) => expect(claimDrift(FACT, cited)).toBeNull());

  it('names each hedge once', () => {
    expect(found(FACT, 'Perhaps it may rot, and it may crack; it is possible that it appears to.')).toEqual([
      'perhaps',
      'may',
      'possible',
      'appears',
    ]);
  });
});
