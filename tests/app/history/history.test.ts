import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joinedNames } from '../../../app/history/aliases.ts';
import { standing } from '../../../app/history/heads.ts';
import { labelsFor, type LabelPolicy } from '../../../app/history/labels.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { sidsOf } from '../../../app/model/spans.ts';
import { citancesOf, judgementOf, paperOf } from '../../support/small-topic.ts';

const paper = paperOf(['Sorting logs', 'We sort logs.', 'Cranes help.', 'It works.']);
const citances = citancesOf(paper, ['Quill sorts logs.']);
const about = { topic: paper.work, subject: citances[0]!.id, at: '2031-01-01T00:00:00Z' };

function judged(id: string, author: string, sentence: number | null, parents: string[] = []): Revision<'judgement'> {
  return {
    ...about,
    kind: 'judgement',
    id,
    author,
    parents,
    body: sentence === null ? null : judgementOf(paper, [sentence]),
  };
}

function ruled(sentence: number, considered: string[]): Revision<'ruling'> {
  const body = { answer: judgementOf(paper, [sentence]).answer, alsoValid: [], considered, note: '' };
  return { ...about, kind: 'ruling', id: 'ruling', author: 'Lead', parents: [], body };
}

function labels(policy: LabelPolicy, judgements: Revision<'judgement'>[], rulings: Revision<'ruling'>[] = []) {
  return labelsFor({ citances, judgements, rulings }, policy).map(({ annotator, answer, weight }) =>
    [annotator, answer.kind === 'spans' ? sidsOf(paper, answer.spans) : answer.kind, weight].join(' '),
  );
}

describe('which answers count', () => {
  const [a, b] = [judged('a', 'A', 1), judged('b', 'B', 2)];

  it('shares one unit of weight among the annotators of a citance', () => {
    expect(labels({ use: 'best' }, [a, b])).toEqual(['A 1 0.5', 'B 2 0.5']);
  });

  it('follows parents and not clocks', () => {
    const correction = { ...judged('later', 'A', 3, ['a']), at: '1999-01-01T00:00:00Z' };
    expect(labels({ use: 'best' }, [correction, a])).toEqual(['A 3 1']);
    expect(labels({ use: 'best' }, [a, judged('withdrawn', 'A', null, ['a'])])).toEqual([]);
  });

  it('counts neither answer when one annotator corrected a citance differently on two laptops', () => {
    const fork = [a, judged('home', 'A', 2, ['a']), judged('work', 'A', 3, ['a'])];
    expect(labels({ use: 'best' }, fork)).toEqual([]);
    expect(labels({ use: 'best' }, [...fork, judged('settled', 'A', 3, ['home', 'work'])])).toEqual(['A 3 1']);
    expect(labels({ use: 'best' }, [a, judged('twin', 'A', 1)])).toEqual(['A 1 1']);
  });

  it('trains on a ruling only while it is fresh, and keeps it as gold either way', () => {
    const ruling = ruled(3, ['a', 'b']);
    const changed = [a, b, judged('b2', 'B', 1, ['b'])];
    expect(labels({ use: 'best' }, [a, b], [ruling])).toEqual(['Lead 3 1']);
    expect(labels({ use: 'best' }, changed, [ruling])).toEqual(['A 1 0.5', 'B 1 0.5']);
    expect(labels({ use: 'gold' }, changed, [ruling])).toEqual(['Lead 3 1']);
  });

  it('takes only unanimous answers as gold without a ruling', () => {
    expect(labels({ use: 'gold' }, [a, b])).toEqual([]);
    expect(labels({ use: 'gold' }, [a, judged('c', 'C', 1)])).toEqual(['A 1 1']);
  });

  it("lets neither others' answers nor a ruling on them steer someone who has not answered", () => {
    expect(labels({ use: 'own', annotator: 'C' }, [a, b], [ruled(3, ['a', 'b'])])).toEqual([]);
    expect(labels({ use: 'own', annotator: 'A' }, [a, b])).toEqual(['A 1 1']);
  });

  it('gives the same labels and heads in whatever order the revisions arrived', async () => {
    const step = fc.tuple(fc.constantFrom('A', 'B'), fc.option(fc.integer({ min: 1, max: 3 })), fc.nat());
    const histories = fc
      .array(step, { maxLength: 10 })
      .map((steps) =>
        steps.map(([author, sentence, parent], index) =>
          judged(`r${index}`, author, sentence, [`r${(parent % (index + 1)) - 1}`]),
        ),
      )
      .chain((history) => fc.tuple(fc.constant(history), fc.shuffledSubarray(history, { minLength: history.length })));
    await fc.assert(
      fc.property(histories, ([history, shuffled]) => {
        expect(labels({ use: 'best' }, shuffled)).toEqual(labels({ use: 'best' }, history));
        expect(standing(shuffled)).toEqual(standing(history));
      }),
      { seed: 1 },
    );
  });
});

it('joins two spellings into one name even when two people joined them in opposite directions', () => {
  const alias = (subject: string, sameAs: string) => ({
    ...about,
    kind: 'alias' as const,
    id: subject,
    author: '',
    parents: [],
    subject,
    body: { sameAs },
  });
  const joined = joinedNames([
    alias('Annotator A', 'annotator a'),
    alias('annotator a', 'Annotator A'),
    alias('A.', 'annotator a'),
  ]);
  expect(['Annotator A', 'annotator a', 'A.', 'B'].map(joined)).toEqual([
    'Annotator A',
    'Annotator A',
    'Annotator A',
    'B',
  ]);
});
