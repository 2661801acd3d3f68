import {
  PROVENANCE_LABELS,
  type Agreement,
  type AgreementItem,
  type AgreementReport,
  type ComparedAnswer,
  type Provenance,
  type LabelFigures,
} from '../../model/agreement.ts';
import type { FacetScheme } from '../../model/facets.ts';
import { byText } from '../../model/identity.ts';
import type { Progress } from '../../model/progress.ts';
import { chosenFor } from '../../model/questions.ts';
import { masiAlpha } from './alpha.ts';
import { pairsOf, type Ratings } from './coefficient.ts';
import { figuresOf, resampledUnit, type Measured } from './figures.ts';
import { habitsOf } from './habits.ts';
import { comparable, eachAnswer, placesOf, type PlacedAnswers } from './items.ts';
import { gwetAc1, meanKappa, nominalAlpha, rawAgreement } from './nominal.ts';
import { pairwiseF1, pooledF1 } from './overlap.ts';
import { swayOf } from './sway.ts';

const hasSpans = ({ sids }: ComparedAnswer): boolean => sids.length > 0;

function ratings<Value>(
  items: readonly PlacedAnswers[],
  rate: (answer: ComparedAnswer, topic: string) => Value,
): Ratings<Value>[] {
  return items.map(({ topic, answers }) =>
    answers.map((answer) => ({ annotator: answer.annotator, value: rate(answer, topic) })),
  );
}

/** The coefficients of a facet or a question. Several values together count as one label. */
function nominal(
  items: readonly PlacedAnswers[],
  chosen: (answer: ComparedAnswer) => string[],
  offered: readonly { id: string }[],
  noun: 'facet' | 'value',
): Record<keyof LabelFigures, Measured> {
  const labels = ratings(items, (answer) => chosen(answer).join('\n'));
  const allAlike = `every answer has the same ${noun}, so chance alone would agree fully`;
  const pairsAlike = `each pair of annotators gave one and the same ${noun} throughout, so chance alone would agree fully`;
  const ids = offered.map(({ id }) => id);
  return {
    raw: [rawAgreement(labels)],
    kappa: [meanKappa(labels), new Set(labels.flat().map(({ value }) => value)).size > 1 ? pairsAlike : allAlike],
    alpha: [nominalAlpha(labels), allAlike],
    ac1: [gwetAc1(labels, ids), `the scheme has only one ${noun}`],
  };
}

function agreementOf(items: readonly PlacedAnswers[], scheme: FacetScheme): Agreement {
  const withSpans = comparable(items, hasSpans);
  const withFacets = comparable(withSpans, ({ facets }) => facets.length > 0);
  // Sentence 5 of one paper has nothing to do with sentence 5 of another.
  const spans = ratings(withSpans, ({ sids }, topic) => sids.map((sid) => `${sid} ${topic}`));
  const resampled = resampledUnit(withSpans);
  const ofSpans = {
    spanF1: [pooledF1(spans)],
    spanF1Pairwise: [pairwiseF1(spans)],
    spanAlpha: [masiAlpha(spans), 'every answer has the same sentences, so chance alone would agree fully'],
  } as const;
  const ofFacets = nominal(withFacets, ({ facets }) => facets, scheme.facets, 'facet');
  const questions = (scheme.questions ?? []).map(({ id, label, values }) => {
    const chosen = (answer: ComparedAnswer): string[] => chosenFor(answer.questions, id);
    const asked = comparable(items, (answer) => chosen(answer).length > 0);
    return [
      id,
      figuresOf(asked, nominal(asked, chosen, values, 'value'), `no citance has ${label} from two annotators`),
    ] as const;
  });
  return {
    pairs: withSpans.reduce((pairs, { answers }) => pairs + pairsOf(answers).length, 0),
    resampled,
    figures: {
      ...figuresOf(withSpans, ofSpans, 'no citance has spans from two annotators', resampled),
      ...figuresOf(withFacets, ofFacets, 'no citance has spans and facets from two annotators', resampled),
    },
    questions: Object.fromEntries(questions),
  };
}

/** Cohan and Goharian's Table 8. They do not define partial agreement; here it is a sentence that all of them chose. */
function partialAgreement(items: readonly PlacedAnswers[]): AgreementReport['partialAgreement'] {
  const withSpans = comparable(items, hasSpans);
  const grouped = Map.groupBy(withSpans, ({ answers }) => {
    const votes = Map.groupBy(
      answers.flatMap(({ sids }) => sids),
      Number,
    );
    return [...votes.values()].reduce((most, { length }) => Math.max(most, length), 0);
  });
  const most = withSpans.reduce((count, { answers }) => Math.max(count, answers.length), 0);
  return Array.from({ length: most }, (_, index) => most - index).map((annotators) => ({
    annotators,
    behind: placesOf(grouped.get(annotators) ?? []),
  }));
}

function byPair(items: readonly PlacedAnswers[]): [[string, string], PlacedAnswers[]][] {
  const pairs = items.flatMap((item) => pairsOf(item.answers).map((answers) => ({ ...item, answers })));
  return [...Map.groupBy(pairs, ({ answers: [a, b] }) => `${a.annotator}\n${b.annotator}`)]
    .sort(([a], [b]) => byText(a, b))
    .map(([, both]) => [[both[0]!.answers[0].annotator, both[0]!.answers[1].annotator], both]);
}

/** Every figure of agreement. Only citances that both annotators of a pair answered count for it. */
export function agreementReport(
  items: AgreementItem[],
  scheme: FacetScheme,
  report: (progress: Progress) => void = () => undefined,
): AgreementReport {
  const placed = items.map((item, place) => ({ ...item, place }));
  const shared = comparable(placed, () => true);
  const topics = [...Map.groupBy(shared, ({ topic }) => topic)];
  const pairs = byPair(shared);
  const modes = (Object.keys(PROVENANCE_LABELS) as Provenance[])
    .map((mode) => [mode, comparable(shared, (answer) => answer.mode === mode)] as const)
    .filter(([, inMode]) => inMode.length > 0);

  let done = 0;
  const measure = (some: readonly PlacedAnswers[]): Agreement => {
    report({ step: 'Resampling', done: done++, total: 1 + topics.length + pairs.length + modes.length });
    return agreementOf(some, scheme);
  };
  const lacking = shared.filter(({ answers }) => !answers.every(hasSpans));
  const answers = eachAnswer(placed);
  return {
    items,
    overall: measure(shared),
    byTopic: topics.map(([topic, some]) => ({ topic, ...measure(some) })),
    byPair: pairs.map(([annotators, some]) => ({ annotators, ...measure(some) })),
    byMode: modes.map(([mode, some]) => ({ mode, ...measure(some) })),
    partialAgreement: partialAgreement(shared),
    withoutSpans: {
      all: placesOf(lacking.filter(({ answers }) => !answers.some(hasSpans))),
      some: placesOf(lacking.filter(({ answers }) => answers.some(hasSpans))),
    },
    notComparable: placesOf(placed.filter(({ answers }) => answers.length === 1)),
    annotators: habitsOf(answers, scheme),
    sway: swayOf(answers),
  };
}
