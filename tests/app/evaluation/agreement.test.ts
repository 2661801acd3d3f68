import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { masi, masiAlpha } from '../../../app/evaluation/agreement/alpha.ts';
import type { Coefficient } from '../../../app/evaluation/agreement/coefficient.ts';
import { gwetAc1, meanKappa, nominalAlpha, rawAgreement } from '../../../app/evaluation/agreement/nominal.ts';
import { pairwiseF1, pooledF1 } from '../../../app/evaluation/agreement/overlap.ts';
import { agreementReport } from '../../../app/evaluation/agreement/report.ts';
import type { AgreementItem, ComparedAnswer } from '../../../app/model/agreement.ts';
import { SCISUMM_SCHEME } from '../../../app/model/facets.ts';

/** An item is a word with a letter for each annotator's label, and a dot where they gave none. */
const labelled = (words: string[]) =>
  words.map((word) => [...word].flatMap((value, place) => (value === '.' ? [] : { annotator: `${place}`, value })));
const table = (counts: Record<string, number>) =>
  labelled(Object.entries(counts).flatMap(([word, count]) => Array<string>(count).fill(word)));
/** An item is a list with a word for each annotator's set. */
const sets = (items: string[][]) =>
  items.map((words) => words.flatMap((word, place) => (word ? { annotator: `${place}`, value: [...word] } : [])));
const valueOf = <Item>(measure: (items: Item[]) => Coefficient, items: Item[]) => measure(items)(items.map(() => 1));

describe('each coefficient, on a worked example', () => {
  it("gives raw agreement and Cohen's kappa", () => {
    // They agree on 35 of 50. One says yes 25 times and the other 30: chance is 0.5 × 0.6 + 0.5 × 0.4 = 0.5.
    const items = table({ yy: 20, yn: 5, ny: 10, nn: 15 });
    expect(valueOf(rawAgreement, items)).toBeCloseTo(0.7, 12);
    expect(valueOf(meanKappa, items)).toBeCloseTo((0.7 - 0.5) / (1 - 0.5), 12);
  });

  it('averages kappa over the pairs of annotators for which it is defined', () => {
    // The first two: raw 3/4, chance 3/4 × 1/2 + 1/4 × 1/2 = 1/2, kappa 1/2. The next two: 1. The last two: 0/0.
    const items = labelled(['aa....', 'aa....', 'ab....', 'bb....', '..aa..', '..bb..', '....aa', '....aa']);
    expect(valueOf(meanKappa, items)).toBeCloseTo((1 / 2 + 1) / 2, 12);
  });

  it("gives Krippendorff's alpha with missing values", () => {
    // The pairable units of the four-observer example in Krippendorff, "Computing Krippendorff's Alpha-Reliability"
    // (2011), whose nominal alpha is 0.743. The 40 values occur 9, 13, 10, 5 and 3 times, so 40² − 384 = 1216 ordered
    // pairs differ. Within units, 6 + 12 + 6 do, each weighing 1/3.
    const items = labelled('11.1 2232 3333 3333 2222 1234 4444 1121 2222 .555 ..11'.split(' '));
    expect(valueOf(nominalAlpha, items)).toBeCloseTo(1 - (39 * 8) / 1216, 12);
    expect(valueOf(nominalAlpha, items)).toBeCloseTo(0.743, 3);
  });

  it("gives Gwet's AC1, which stays high where one label dominates and kappa does not", () => {
    // Raw is 118/125 = 0.944, and yes has the share 243/250 = 0.972. AC1's chance is 2 × 0.972 × 0.028 = 0.054432;
    // kappa's is (123 × 120 + 2 × 5) / 125² = 0.94528.
    const items = table({ yy: 118, yn: 5, ny: 2 });
    expect(valueOf((all) => gwetAc1(all, ['y', 'n']), items)).toBeCloseTo((0.944 - 0.054432) / (1 - 0.054432), 12);
    expect(valueOf(meanKappa, items)).toBeCloseTo((0.944 - 0.94528) / (1 - 0.94528), 12);
  });

  it('gives AC1 for three annotators, of whom one skipped an item', () => {
    // The items agree in 1, 1/3 and 1 of their pairs: 7/9. The share of a is (1 + 2/3 + 0) / 3 = 5/9, so with three
    // labels on offer chance is (20/81 + 20/81 + 0) / 2 = 20/81, and AC1 is (63 − 20) / (81 − 20).
    const items = labelled(['aaa', 'aab', 'b.b']);
    expect(valueOf((all) => gwetAc1(all, ['a', 'b', 'c']), items)).toBeCloseTo(43 / 61, 12);
  });

  it('gives MASI for equal sets, a subset, an overlap and none', () => {
    expect(masi([...'12'], [...'12'])).toBe(1);
    expect(masi([...'1'], [...'12'])).toBeCloseTo((1 / 2) * (2 / 3), 12);
    expect(masi([...'12'], [...'23'])).toBeCloseTo((1 / 3) * (1 / 3), 12);
    expect(masi([...'1'], [...'2'])).toBe(0);
  });

  it('gives alpha with the MASI distance', () => {
    // Within units the distances are 0, 2/3 and 1: Dₒ = 5/9. The six values are {1} three times, {1, 2}, {2, 3} and
    // {4}. Their 15 pairs have the distances 3 × 0, 3 × 2/3, 8/9 and 8 × 1: Dₑ = (98/9) / 15. Alpha is 1 − 75/98.
    const items = sets([
      ['1', '1'],
      ['1', '12'],
      ['23', '4'],
    ]);
    expect(valueOf(masiAlpha, items)).toBeCloseTo(23 / 98, 12);
  });

  it('pools span F1 over all pairs of answers, or averages it over pairs of annotators', () => {
    // The first two share 1 + 0 of 3 + 2 sentences; the first and third, 1 of 2; the last two, 1 of 3.
    const items = sets([
      ['1', '12', '1'],
      ['3', '4', ''],
    ]);
    expect(valueOf(pooledF1, items)).toBeCloseTo((2 * 3) / 10, 12);
    expect(valueOf(pairwiseF1, items)).toBeCloseTo((2 / 5 + 2 / 2 + 2 / 3) / 3, 12);
  });

  it('counts an item that the bootstrap drew twice as two items', async () => {
    const word = fc.subarray([...'1234'], { minLength: 1 }).map((members) => members.join(''));
    const drawn = fc.array(fc.tuple(fc.array(word, { minLength: 2, maxLength: 4 }), fc.nat(3)), { minLength: 1 });
    const offered = [...'1234'];
    const measures = (words: string[][]) => {
      const labels = labelled(words.map((item) => item.map(([first]) => first).join('')));
      const ofLabels = [rawAgreement(labels), meanKappa(labels), nominalAlpha(labels), gwetAc1(labels, offered)];
      return [...ofLabels, ...[masiAlpha, pooledF1, pairwiseF1].map((measure) => measure(sets(words)))];
    };
    const rounded = (value: number) => (Number.isFinite(value) ? Math.round(value * 1e9) + 0 : null);
    await fc.assert(
      fc.asyncProperty(drawn, (items) => {
        const copies = items.flatMap(([item, times]) => Array<string[]>(times).fill(item));
        const weighted = measures(items.map(([item]) => item)).map((measure) => measure(items.map(([, n]) => n)));
        const repeated = measures(copies).map((measure) => measure(copies.map(() => 1)));
        expect(weighted.map(rounded)).toEqual(repeated.map(rounded));
        return Promise.resolve();
      }),
      { seed: 1 },
    );
  });
});

function answer(annotator: string, sids: number[], rest: Partial<ComparedAnswer> = {}): ComparedAnswer {
  const spans = sids.length > 0;
  const outline = { kind: spans ? 'spans' : 'no-match', sids, facets: spans ? ['method'] : [] } as const;
  return {
    ...outline,
    facets: [...outline.facets],
    annotator,
    mode: 'blind',
    proposal: null,
    beforeReveal: null,
    ...rest,
  };
}

function reportOn(answers: ComparedAnswer[][], change: (place: number) => Partial<AgreementItem> = () => ({})) {
  const item = { topic: 'Z31-0001', text: '', topProposal: null };
  const items = answers.map((given, place) => ({ ...item, citance: `${place}`, answers: given, ...change(place) }));
  return agreementReport(items, SCISUMM_SCHEME);
}

const times = <Item>(length: number, make: (place: number) => Item) => Array.from({ length }, (_, at) => make(at));

describe('fault 11: agreement misleads', () => {
  it('shows raw agreement, kappa and AC1 side by side where nearly everything is Method', () => {
    const facets = (odd: boolean) => ({ facets: [odd ? 'results' : 'method'] });
    const { figures } = reportOn(
      times(10, (place) => [answer('A', [5], facets(place === 9)), answer('B', [5], facets(place === 8))]),
    ).overall;
    expect(figures.raw).toMatchObject({ value: 0.8, n: 10 });
    expect(figures.kappa.value).toBeCloseTo(-0.111, 3);
    expect(figures.ac1.value).toBeCloseTo(0.791, 3);
  });

  it('calls kappa undefined, with the reason, where everything is Method', () => {
    const { overall, annotators } = reportOn(times(10, () => [answer('A', [5]), answer('B', [5])]));
    expect(overall.figures.raw.value).toBe(1);
    expect(overall.figures.kappa).toMatchObject({ value: null, interval: null });
    expect(overall.figures.kappa.reason).toContain('every answer has the same facet');
    expect(annotators[0]!.warnings).toEqual(['gave only one facet: Method on 10 of 10.']);
  });

  it('gives the mean pairwise F1 of three spans', () => {
    const { overall } = reportOn([[answer('A', [5]), answer('B', [5, 6]), answer('C', [90])]]);
    expect(overall.figures.spanF1Pairwise.value).toBeCloseTo(0.222, 3);
    expect(overall).toMatchObject({ pairs: 3, figures: { spanF1: { value: 2 / 8 } } });
  });
});

describe('the report', () => {
  it('counts citances by the most annotators who share a sentence, and no-match answers apart', () => {
    const report = reportOn([
      [answer('A', [1, 2]), answer('B', [2]), answer('C', [2, 3])],
      [answer('A', [1]), answer('B', [1, 2]), answer('C', [2])],
      [answer('A', [1]), answer('B', [2]), answer('C', [])],
      [answer('A', []), answer('B', [])],
    ]);
    expect(report.partialAgreement).toEqual([3, 2, 1].map((annotators, place) => ({ annotators, behind: [place] })));
    expect(report.withoutSpans).toEqual({ all: [3], some: [2] });
    expect(report.overall.pairs).toBe(7);
  });

  it('counts a pair under a mode only if both answered in it', () => {
    const { byMode, byPair } = reportOn([[answer('A', [1]), answer('B', [1]), answer('C', [2], { mode: 'assisted' })]]);
    expect(byMode).toMatchObject([{ mode: 'blind', pairs: 1, figures: { spanF1: { value: 1 } } }]);
    const f1 = byPair.map(({ annotators, figures }) => [annotators.join(''), figures.spanF1.value]);
    expect(Object.fromEntries(f1)).toEqual({ AB: 1, AC: 0, BC: 0 });
  });

  it('draws whole topics for the interval once there are ten, which widens it where topics differ', () => {
    const answers = times(100, (place) => [answer('A', [1]), answer('B', [place < 50 ? 1 : 2])]);
    const byCitance = reportOn(answers).overall;
    const byTopic = reportOn(answers, (place) => ({ topic: `T${Math.floor(place / 10)}` })).overall;
    expect([byCitance.resampled, byTopic.resampled]).toEqual(['citances', 'topics']);
    // A share of 1/2 has the 95% interval ± 1.96 × √(1/4n): ± 0.098 for 100 units, and ± 0.31 for 10.
    expect(byCitance.figures.spanF1.interval).toEqual([expect.closeTo(0.4, 1), expect.closeTo(0.6, 1)]);
    expect(byTopic.figures.spanF1.interval).toEqual([expect.closeTo(0.2, 1), expect.closeTo(0.8, 1)]);
  });

  it('measures sway, and warns of someone who only ever takes the proposal', () => {
    const proposal = { top: 7, sids: [7] };
    const { sway, annotators } = reportOn(
      times(5, (place) => [
        answer('A', [place < 1 ? 7 : 1]),
        answer('B', [7], { mode: 'assisted', proposal }),
        answer('C', [place < 4 ? 7 : 1], { mode: 'reveal', proposal, beforeReveal: answer('C', [place < 2 ? 7 : 1]) }),
      ]),
      () => ({ topProposal: 7 }),
    );
    const shares = Object.entries(sway).map(([name, { value }]) => [name, value]);
    expect(Object.fromEntries(shares)).toEqual({
      blind: 0.2,
      assisted: 1,
      beforeReveal: 0.4,
      afterReveal: 0.8,
      changed: 0.4,
    });
    const warned = annotators.filter(({ warnings }) => warnings.includes('only ever took the proposal: 5 of 5 times.'));
    expect(warned.map(({ annotator }) => annotator)).toEqual(['B']);
  });
});
