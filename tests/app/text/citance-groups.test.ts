import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { citanceGroups } from '../../../app/text/citance-groups.ts';
import { brokenSpellings } from '../../../app/text/ligatures.ts';
import { ownClauses } from '../../../app/text/own-clause.ts';

const clausesOf = (text: string, marker: string) =>
  ownClauses([{ text, marker }])[0]!.map(({ start, end }) => text.slice(start, end));

it.each([
  [
    'Logs are sorted (Quill, 2031), while bark is burnt (Reed, 2029).',
    'Quill, 2031',
    ['Logs are sorted (Quill, 2031)'],
  ],
  ['Logs are sorted (Quill, 2031), while bark is burnt (Reed, 2029).', 'Reed, 2029', ['bark is burnt (Reed, 2029).']],
  [
    'Quill (2031) sorts logs, planks and beams, and Reed (2029) burns bark.',
    'Quill, 2031',
    ['Quill (2031) sorts logs, planks and beams'],
  ],
  ['Mills use cranes [1], rafts [2], sledges [3] and carts [4] in winter.', '[2]', ['rafts [2]']],
  ['Both Crane [1] and Raft [2] need two people.', '[1]', ['Both Crane [1]', ' need two people.']],
  [
    'Following LogSort [1], we dry all boards in a kiln [2].',
    '[1]',
    ['Following LogSort [1], we dry all boards in a kiln'],
  ],
  ['Logs are sorted (Quill, 2031; Reed, 2029).', 'Quill, 2031', []],
  ['Quill et al. showed that logs dry slowly [3].', '[3]', []],
  ['Logs are sorted [1], and bark is burnt [2].', '', []],
])('finds the clause of "%s" that is about %s', (text, marker, clauses) => {
  expect(clausesOf(text, marker)).toEqual(clauses);
});

it('gives clauses that lie in the text, and puts no citance into two groups', async () => {
  const part = fc.constantFrom('logs', 'bark', 'and', ',', ';', '(', ')', '[1]', '[2]', 'Quill (2031)', '(Reed, 2029)');
  const citance = fc.record({
    text: fc.array(part).map((parts) => parts.join(' ')),
    marker: fc.constantFrom('[1]', 'Quill, 2031', ''),
  });
  await fc.assert(
    fc.property(fc.array(citance), (citances) => {
      const clauses = ownClauses(citances);
      for (const [at, { text }] of citances.entries()) {
        expect(clauses[at]!.filter(({ start, end }) => !(start < end && end <= text.length))).toEqual([]);
      }
      const members = citanceGroups(citances, clauses).flat();
      expect(new Set(members).size).toBe(members.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('groups passing mentions and rewordings, by what they say of this paper alone', () => {
  const citances = [
    'We use LogSort [1].',
    'Wet boards warp within a week of sawing [1].',
    'Mills rely on Crane [2], LogSort [1], Raft [3] and many other costly machines [4].',
    'LogSort reads the moisture of each log with a cheap probe [1].',
    'Within a week, wet boards will warp [1].',
    'Our approach follows the original LogSort method [1].',
  ].map((text) => ({ text, marker: '[1]' }));
  expect(citanceGroups(citances, ownClauses(citances))).toEqual([
    [0, 2, 5],
    [1, 4],
  ]);
});

it.each([
  ['efficient', 'An eÆcient, e?cient or e cient saw works eÆciently.', ['eÆcient', 'e?cient', 'e cient', 'eÆciently']],
  ['different', 'A dierent log', ['dierent']],
  ['eæcient', 'An efficient saw', ['efficient']],
  ['flight', 'A light that is right', []],
  ['fit', 'It is a t-test', []],
])('finds "%s" through broken ligatures, and no other word', (word, text, found) => {
  expect(brokenSpellings(text, word).map(({ start, end }) => text.slice(start, end))).toEqual(found);
});
