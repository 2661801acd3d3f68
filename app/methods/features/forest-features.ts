// The features of the three forests of Klampfl, Rexha and Kern (2016), sections 2.3, 2.4 and 3.
import type { SparseVector } from '../../learning/sparse.ts';
import type { AnalysedCitance, AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { stem } from '../../text/stem.ts';
import { buildIndex, frequencyOf } from '../../text/term-index.ts';
import { words } from '../../text/tokens.ts';
import { hashOf } from './character-grams.ts';

/** Saved forests know a feature by the hash of its name. */
export type NamedFeatures = Record<string, number>;

export function forestRow(features: NamedFeatures): SparseVector {
  const present = Object.entries(features).filter(([, value]) => value > 0);
  const values = new Map(present.map(([name, value]) => [hashOf(name), value]));
  const ids = Int32Array.from(values.keys()).sort();
  return { ids, values: Float64Array.from(ids, (id) => values.get(id)!) };
}

/** The indexes of each section's sentences. */
export const sectionSentences = cached(({ paper }: AnalysedTopic): number[][] => {
  const members = paper.sections.map((): number[] => []);
  paper.sentences.forEach(({ section }, sentence) => members[section]!.push(sentence));
  return members;
});

/** The words of a section's title, and its number: 4 for "4.2", and its place among the sections where it has none. */
const sectionFeatures = cached(({ paper }: AnalysedTopic, section: number): NamedFeatures => {
  const { kind, number, title } = paper.sections[section]!;
  const features: NamedFeatures = {
    [`kind ${kind}`]: 1,
    sectionNumber: Number(/^\d{1,3}/.exec(number)?.[0] ?? section),
  };
  for (const word of words(title)) features[`title ${stem(word)}`] = 1;
  return features;
});

/** The weight of each shared stem under its own name, and how many there are, their sum and the greatest. */
function sharedTerms({ vocabulary }: AnalysedTopic, weights: readonly (readonly [number, number])[]): NamedFeatures {
  const features: NamedFeatures = { sharedCount: weights.length, sharedSum: 0, sharedMost: 0 };
  for (const [term, weight] of weights) {
    features[`shared ${vocabulary.stems[term]}`] = weight;
    features.sharedSum! += weight;
    features.sharedMost = Math.max(features.sharedMost!, weight);
  }
  return features;
}

/**
 * Section, position and "discriminative term" features of a span, placed by its first sentence. The paper does not
 * define the last kind; we take the stems that the span shares with the citance, each weighted by its idf in the paper.
 */
export function spanFeatures(topic: AnalysedTopic, citance: AnalysedCitance, span: readonly number[]): NamedFeatures {
  if (span.length === 0) return {};
  const first = span.reduce((least, sentence) => Math.min(least, sentence));
  const { section } = topic.paper.sentences[first]!;
  const members = sectionSentences(topic)[section]!;
  const cited = new Set(span.flatMap((sentence) => [...topic.sentences[sentence]!.stems]));
  const shared = [...new Set(citance.stems)].filter((term) => cited.has(term));
  const idfOf = (term: number): number => Math.log((topic.sentences.length + 1) / frequencyOf(topic.index, term));
  return {
    ...sectionFeatures(topic, section),
    position: first / topic.sentences.length,
    positionInSection: members.indexOf(first) / members.length,
    ...sharedTerms(
      topic,
      shared.map((term) => [term, idfOf(term)]),
    ),
  };
}

const sectionIndex = cached((topic: AnalysedTopic) => {
  const stemsOf = (members: number[]) => Int32Array.from(members.flatMap((at) => [...topic.sentences[at]!.stems]));
  return buildIndex(sectionSentences(topic).map(stemsOf), topic.vocabulary.stems.length);
});

/** For each section, its own features and the tf-idf of the citance's stems in it, with sections as the documents. */
export function sectionMatchFeatures(topic: AnalysedTopic, citance: AnalysedCitance): NamedFeatures[] {
  const index = sectionIndex(topic);
  const { lengths, starts, holders, counts } = index;
  const weights = topic.paper.sections.map((): [number, number][] => []);
  for (const term of new Set(citance.stems)) {
    const idf = Math.log((lengths.length + 1) / frequencyOf(index, term));
    for (let at = starts[term]!; at < starts[term + 1]!; at++) weights[holders[at]!]!.push([term, counts[at]! * idf]);
  }
  return weights.map((own, section) => ({ ...sectionFeatures(topic, section), ...sharedTerms(topic, own) }));
}
