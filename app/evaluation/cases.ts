import type { Facet } from '../model/facets.ts';
import type { Span } from '../model/paper.ts';
import { sentencesOf } from '../model/spans.ts';
import type { LabelledTopic } from '../model/topic.ts';

/** Cited sentences, as indexes into the paper's, with their facets. */
export interface Picked {
  sentences: readonly number[];
  facets: readonly Facet[];
}

export interface GoldAnswer extends Picked {
  annotator: string;
  spans: readonly Span[];
}

export interface Prediction extends Picked {
  /** Every sentence, best first, where the system ranks them. */
  ranking?: readonly number[];
  /** What it gives for a hit among the first five. */
  chance?: number;
}

/** One citance: what people answered, at least one of them, and what a system answered. */
export interface Case {
  gold: readonly GoldAnswer[];
  given: Prediction;
}

export const NO_PREDICTION: Prediction = { sentences: [], facets: [] };

/** For each citance in order, the answers that cite sentences. As in the shared task, "no match" is not scored. */
export function goldAnswers({ paper, citances, labels }: LabelledTopic): GoldAnswer[][] {
  const byCitance = Map.groupBy(labels, ({ citance }) => citance);
  return citances.map(({ id }) =>
    (byCitance.get(id) ?? []).flatMap(({ annotator, answer }) => {
      if (answer.kind !== 'spans') return [];
      const sentences = sentencesOf(paper, answer.spans);
      return sentences.length > 0 ? { annotator, sentences, spans: answer.spans, facets: answer.facets } : [];
    }),
  );
}

export function hasGold(topic: LabelledTopic): boolean {
  return goldAnswers(topic).some(({ length }) => length > 0);
}

/** Pairs the answered citances with predictions, of which there is one for each citance. */
export function casesOf(gold: readonly GoldAnswer[][], predictions: readonly Prediction[]): Case[] {
  return gold.flatMap((answers, index) => (answers.length > 0 ? { gold: answers, given: predictions[index]! } : []));
}

/** Each annotator as a system, against the others who answered the same citance. */
export function annotatorCases(gold: readonly GoldAnswer[][]): Case[] {
  return gold
    .filter((answers) => answers.length > 1)
    .flatMap((answers) => answers.map((given) => ({ given, gold: answers.filter((other) => other !== given) })));
}
