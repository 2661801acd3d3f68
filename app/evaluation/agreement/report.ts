import {
  PROVENANCE_LABELS,
  type Agreement,
  type AgreementItem,
  type AgreementReport,
  type ComparedAnswer,
  type Provenance,
} from '../../model/agreement.ts';
import type { FacetScheme } from '../../model/facets.ts';
import { byText } from '../../model/identity.ts';
import type { Progress } from '../../model/progress.ts';
import { masiAlpha } from './alpha.ts';
import { pairsOf, type Ratings } from './coefficient.ts';
import { figuresOf, resampledUnit } from './figures.ts';
import { habitsOf } from './habits.ts';
import { comparable, eachAnswer, placesOf, type PlacedAnswers } from './items.ts';
import { gwetAc1, meanKappa, nominalAlpha, rawAgreement } from './nominal.ts';
import { pairwiseF1, pooledF1 } from './overlap.ts';
import { swayOf } from './sway.ts';

const ONE_FACET = 'every answer has the same facet, so chance alone would agree fully';
const ONE_FACET_A_PAIR =
  'each pair of annotators gave one and the same facet throughout, so chance alone would agree fully';

const hasSpans = ({ sids }: ComparedAnswer): boolean => sids.length > 0;

function ratings<Value>(
  items: readonly PlacedAnswers[],
  rate: (answer: ComparedAnswer, topic: string) => Value,
): Ratings<Value>[] {
  return items.map(({ topic, answers }) =>
    answers.map((answer) => ({ annotator: answer.annotator, value: rate(answer, topic) })),
  );
}

function agreementOf(items: readonly PlacedAnswers[], scheme: FacetScheme): Agreement {
  const withSpans = comparable(items, hasSpans);
  const withFacets = comparable(withSpans, ({ facets }) => facets.length > 0);
  // Sentence 5 of one paper has nothing to do with sentence 5 of another.
  const spans = ratings(withSpans, ({ sids }, topic) => sids.map((sid) => `${sid} ${topic}`));
  const labels = ratings(withFacets, ({ facets }) => facets.join('\n'));
  const offered = scheme.facets.map(({ id }) => id);
  const resampled = resampledUnit(withSpans);
  const ofSpans = {
    spanF1: [pooledF1(spans)],
    spanF1Pairwise: [pairwiseF1(spans)],
    spanAlpha: [masiAlpha(spans), 'every answer has the same sentences, so chance alone would agree fully'],
  } as const;
  const ofFacets = {
    raw: [rawAgreement(labels)],
    kappa: [
      meanKappa(labels),
      new Set(labels.flat().map(({ value }) => value)).size > 1 ? ONE_FACET_A_PAIR : ONE_FACET,
    ],
    alpha: [nominalAlpha(labels), ONE_FACET],
    ac1: [gwetAc1(labels, offered), 'the scheme has only one facet'],
  } as const;
  return {
    pairs: withSpans.reduce((pairs, { answers }) => pairs + pairsOf(answers).length, 0),
    resampled,
    figures: {
      ...figuresOf(withSpans, ofSpans, 'no citance has spans from two annotators', resampled),
      ...figuresOf(withFacets, ofFacets, 'no citance has spans and facets from two annotators', resampled),
    },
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
