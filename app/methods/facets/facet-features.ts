import { giveWay } from '../../learning/give-way.ts';
import { dampedCounts, weightedUnit, type SparseVector } from '../../learning/sparse.ts';
import type { AnalysedCitance, AnalysedText, AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { stem } from '../../text/stem.ts';
import { allTokens } from '../../text/tokens.ts';
import { gramHashes, gramsOfWords, hashOf } from '../features/character-grams.ts';
import { sentenceFlags } from '../features/sentence-priors.ts';

/**
 * Features are hashed into fixed blocks, so that a model has a weight for words that it first meets in a correction.
 * Saved models depend on this layout.
 */
const CITANCE = { first: 0, size: 4096 };
const CONTEXT = { first: 4096, size: 8192 };
const VERBS = { first: 12_288, size: 1024 };
const TRAITS = { first: 13_312, size: 1024 };
export const FACET_DIMENSIONS = TRAITS.first + TRAITS.size;

const VERB_WEIGHT = 0.5;
const FLAG_WEIGHT = 0.5;

const slot = ({ first, size }: typeof CITANCE, hash: number): number => first + (hash % size);

/** Words after which a verb follows. */
const BEFORE_VERB = /^(?:we|i|they|to|can|could|may|might|will|would|should|must)$/;
const INFLECTED = /..(?:[^e]ed|ing|i[sz]es|ates)$/;

/** Verbs are told by their endings and by the word before them, because a tagger is slow to load and gains nothing. */
const verbsOf = cached(({ text }: AnalysedText): number[] =>
  allTokens(text).flatMap(({ word }, at, all) =>
    INFLECTED.test(word) || BEFORE_VERB.test(all[at - 1]?.word ?? '') ? slot(VERBS, hashOf(stem(word))) : [],
  ),
);

function gramsOf({ vocabulary }: AnalysedTopic, texts: readonly AnalysedText[], block: typeof CITANCE): SparseVector {
  const slots = gramsOfWords(gramHashes(vocabulary, 3, 5), new Int32Array(texts.flatMap(({ words }) => [...words])));
  for (let at = 0; at < slots.length; at++) slots[at] = slot(block, slots[at]!);
  return dampedCounts(slots);
}

const citanceGrams = cached((topic: AnalysedTopic, citance: AnalysedCitance) => gramsOf(topic, [citance], CITANCE));

/** A span is named by its sentence indexes, joined by commas, so that retraining finds it again. */
const contextGrams = cached((topic: AnalysedTopic, span: string) => {
  const sentences = span ? span.split(',').map((index) => topic.sentences[Number(index)]!) : [];
  return gramsOf(topic, sentences, CONTEXT);
});

/** A constant for the intercept, the place in the paper and, if `extended`, the sentence flags, in order of their slots. */
const traitsIn = cached((topic: AnalysedTopic, extended: boolean) => {
  const flags = Object.entries(extended ? sentenceFlags(topic) : {});
  const mean = (sentences: readonly number[], valueAt: (sentence: number) => number): number =>
    sentences.reduce((sum, sentence) => sum + valueAt(sentence), 0) / (sentences.length || 1);
  const trait = (name: string, of: (span: readonly number[]) => number) => ({ id: slot(TRAITS, hashOf(name)), of });
  return [
    trait('constant', () => 1),
    trait('position', (span) => mean(span, (at) => at / topic.sentences.length)),
    ...flags.map(([name, column]) => trait(name, (span) => FLAG_WEIGHT * mean(span, (at) => column[at]!))),
  ].sort((a, b) => a.id - b.id);
});

function traitsOf(topic: AnalysedTopic, sentences: readonly number[], extended: boolean): SparseVector {
  const entries = traitsIn(topic, extended)
    .map(({ id, of }) => ({ id, value: of(sentences) }))
    .filter(({ value }) => value !== 0);
  return {
    ids: new Int32Array(entries.map(({ id }) => id)),
    values: new Float64Array(entries.map(({ value }) => value)),
  };
}

/** What a citance and its span are made of, before any weighting that a model decides. */
export interface FacetCounts {
  citance: SparseVector;
  context: SparseVector;
  verbs: SparseVector;
  traits: SparseVector;
}

/**
 * The features of Cohan and Goharian, section 3.2 and Table 2: character 3- to 5-grams of the citance and of the span,
 * the span's verbs and its relative position. `extended` adds the kind of section and cue phrases.
 */
export function facetCounts(
  topic: AnalysedTopic,
  citance: AnalysedCitance,
  sentences: readonly number[],
  extended: boolean,
): FacetCounts {
  giveWay();
  const span = sentences.map((sentence) => topic.sentences[sentence]!);
  return {
    citance: citanceGrams(topic, citance),
    context: contextGrams(topic, sentences.join()),
    verbs: dampedCounts(new Int32Array(span.flatMap((sentence) => verbsOf(sentence)))),
    traits: traitsOf(topic, sentences, extended),
  };
}

/** How many of the examples have each feature: a model keeps this, and `facetIdf` turns it into weights. */
export function facetFrequencies(examples: readonly FacetCounts[]): number[] {
  const frequencies = new Array<number>(FACET_DIMENSIONS).fill(0);
  for (const { citance, context, verbs } of examples) {
    for (const { ids } of [citance, context, verbs]) for (const id of ids) frequencies[id]!++;
  }
  return frequencies;
}

export function facetIdf(frequencies: readonly number[], examples: number): Float64Array {
  return Float64Array.from(frequencies, (frequency) => Math.log((examples + 1) / (frequency + 1)) + 1);
}

/** One row for a classifier. Each block of text is a unit vector of tf-idf, so that a long span cannot drown the rest. */
export function facetRow({ citance, context, verbs, traits }: FacetCounts, idf: Float64Array): SparseVector {
  const unitVerbs = weightedUnit(verbs, idf);
  const blocks = [
    weightedUnit(citance, idf),
    weightedUnit(context, idf),
    { ids: verbs.ids, values: unitVerbs.values.map((value) => VERB_WEIGHT * value) },
    traits,
  ];
  const length = blocks.reduce((sum, { ids }) => sum + ids.length, 0);
  const row = { ids: new Int32Array(length), values: new Float64Array(length) };
  let filled = 0;
  for (const { ids, values } of blocks) {
    row.ids.set(ids, filled);
    row.values.set(values, filled);
    filled += ids.length;
  }
  return row;
}
