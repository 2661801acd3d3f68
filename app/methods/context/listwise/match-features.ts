import { dampedCounts, weightedUnit, type SparseVector } from '../../../learning/sparse.ts';
import type { BackgroundIdf } from '../../../model/background-idf.ts';
import type { WordVectors } from '../../../model/word-vectors.ts';
import { stemsIn, type AnalysedCitance, type AnalysedText, type AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';
import { buildIndex, intern } from '../../../text/term-index.ts';
import { byCitance } from '../../features/by-citance.ts';
import { gramSpace } from '../../features/character-grams.ts';
import { bestOfOthers, columnOf, logRanks, standardised, type Columns } from '../../features/columns.ts';
import { sentenceFlags } from '../../features/sentence-priors.ts';
import { cosines, embed, mixedSpace, tfIdfSpace, type TfIdfSpace } from '../../features/tf-idf.ts';
import { bm25Scorer } from '../bm25.ts';
import { citingClause, ownMarkers } from './citing-clause.ts';
import { consensusOf } from './consensus.ts';
import { givesFigure, quantitiesOf } from './quantities.ts';
import { vectorMatch } from './vector-match.ts';

/** What a word outside the citing clause weighs, against 1 inside it. */
const OUTSIDE_CLAUSE = 0.2;
/** A neighbour's say falls by this factor with each sentence of distance. */
const NEIGHBOUR_DECAY = Math.exp(-1 / 3);

export const citanceVector = cached((space: TfIdfSpace, { stems }: AnalysedCitance): SparseVector =>
  embed(space, stems),
);

/** How well the other sentences of the section match, the nearer the more. One pass from each end sums the decay. */
function neighbourhood({ paper: { sentences } }: AnalysedTopic, match: Float64Array): Float32Array {
  const sums = new Float64Array(match.length);
  const totals = new Float64Array(match.length);
  for (const step of [1, -1]) {
    for (let at = step > 0 ? 0 : match.length - 1, sum = 0, total = 0; at >= 0 && at < match.length; at += step) {
      if (sentences[at]!.section !== sentences[at - step]?.section) sum = total = 0;
      sums[at]! += sum;
      totals[at]! += total;
      sum = (sum + match[at]!) * NEIGHBOUR_DECAY;
      total = (total + 1) * NEIGHBOUR_DECAY;
    }
  }
  return columnOf(match.length, (at) => sums[at]! / (totals[at]! + 0.5));
}

/** For rare things such as numbers: min(1, Σ df^−½) over those that a sentence shares with the citance. */
function sharing<Thing>(
  topic: AnalysedTopic,
  thingsOf: (text: AnalysedText) => Thing[],
): (things: Thing[]) => Float32Array {
  const holders = new Map<Thing, number[]>();
  topic.sentences.forEach((text, sentence) => {
    for (const thing of thingsOf(text)) {
      const found = holders.get(thing);
      if (!found) holders.set(thing, [sentence]);
      else if (found.at(-1) !== sentence) found.push(sentence);
    }
  });
  return (things) => {
    const shared = new Float32Array(topic.sentences.length);
    for (const thing of new Set(things)) {
      const found = holders.get(thing) ?? [];
      for (const sentence of found) shared[sentence] = Math.min(1, shared[sentence]! + found.length ** -0.5);
    }
    return shared;
  };
}

/** The share of each sentence's stems, weighted by idf, that are among the given ones. */
function coverageOf({ index, sentences }: AnalysedTopic, { idf }: TfIdfSpace): (stems: Int32Array) => Float32Array {
  const mass = (stems: Iterable<number>): Float32Array => {
    const sums = new Float32Array(sentences.length);
    for (const stem of stems) {
      for (let at = index.starts[stem]!; at < index.starts[stem + 1]!; at++) sums[index.holders[at]!]! += idf[stem]!;
    }
    return sums;
  };
  const whole = mass(idf.keys());
  return (stems) => {
    const shares = mass(stems);
    for (let at = 0; at < shares.length; at++) shares[at]! /= 1 + whole[at]!;
    return shares;
  };
}

/** The cosine of tf-idf vectors of adjacent stem pairs. */
function phraseMatcher(topic: AnalysedTopic): (citance: AnalysedCitance) => Float64Array {
  const ids = new Map<number, number>();
  const stemCount = topic.vocabulary.stems.length;
  const pairsOf = ({ stems }: AnalysedText): Int32Array => {
    const pairs = new Int32Array(Math.max(0, stems.length - 1));
    for (let at = 0; at < pairs.length; at++) pairs[at] = intern(ids, stems[at]! * stemCount + stems[at + 1]!);
    return pairs;
  };
  const sentences = topic.sentences.map(pairsOf);
  const citances = topic.citances.map(pairsOf);
  const space = tfIdfSpace(buildIndex(sentences, ids.size));
  return ({ index }) => cosines(space, embed(space, citances[index]!));
}

/** All that the citances of a topic share. The function that it returns remembers its results. */
export const matchFeatures = cached((topic: AnalysedTopic, idf: BackgroundIdf, vectors: WordVectors | null) => {
  const count = topic.sentences.length;
  const space = mixedSpace(topic, idf);
  const grams = gramSpace(topic, 3, 5);
  const bm25 = bm25Scorer(topic.index);
  const phrases = phraseMatcher(topic);
  const coverage = coverageOf(topic, space);
  const meaning = vectors && vectorMatch(topic, space, vectors);
  const { title, abstract, introduction } = sentenceFlags(topic);

  const isNumber = topic.vocabulary.words.map((word) => word[0]! <= '9');
  const numbersOf = ({ words }: AnalysedText): number[] => {
    const found = [];
    for (let at = 0; at < words.length; at++) if (isNumber[words[at]!]) found.push(words[at]!);
    return found;
  };
  const acronymsOf = ({ text }: AnalysedText): string[] => text.match(/\b[A-Z][a-z]{0,12}[A-Z][A-Za-z\d]*/g) ?? [];
  const authorsOf = ({ markers }: Pick<AnalysedText, 'markers'>) => markers.flatMap(({ author }) => author || []);
  const figures = columnOf(count, (at) => +givesFigure(topic.sentences[at]!));
  const none = new Float32Array(count);
  const [numbers, quantities, acronyms, authors] = [
    sharing(topic, numbersOf),
    sharing(topic, quantitiesOf),
    sharing(topic, acronymsOf),
    sharing(topic, authorsOf),
  ];

  const wording = byCitance(topic, (citance) => {
    const letters = cosines(grams, embed(grams, grams.gramsOf(citance.words)));
    const stems = cosines(space, citanceVector(space, citance));
    const overall = new Float64Array(count);
    for (let at = 0; at < count; at++) overall[at] = (stems[at]! + letters[at]!) / 2;
    return { stems: new Float32Array(stems), letters, overall };
  });
  const consensus = consensusOf(
    topic.citances.map((citance) => citanceVector(space, citance)),
    topic.citances.map((citance) => standardised(wording(citance).overall)),
  );
  const citedElsewhere = bestOfOthers(
    topic.citances.values().map((citance) => new Float32Array(cosines(space, citanceVector(space, citance)))),
    count,
  );

  const clause = (citance: AnalysedCitance): Float64Array => {
    const inside = new Set(stemsIn(topic.vocabulary, citingClause(topic, citance)));
    const { ids, values } = dampedCounts(citance.stems);
    const weighted = values.map((value, at) => value * (inside.has(ids[at]!) ? 1 : OUTSIDE_CLAUSE));
    return cosines(space, weightedUnit({ ids, values: weighted }, space.idf));
  };

  return byCitance(topic, (citance): Columns => {
    const vector = citanceVector(space, citance);
    const { stems, letters, overall } = wording(citance);
    const own = ownMarkers(topic, citance);
    const company = Math.log(1 + citance.markers.length);
    return {
      ...(meaning && { vectorCosine: meaning.cosines(citance), vectorAlignment: meaning.alignment(vector) }),
      stemCosine: stems,
      coverage: coverage(vector.ids),
      letterRank: logRanks(letters),
      bm25Rank: logRanks(bm25(citance.stems)),
      phrases: new Float32Array(phrases(citance)),
      clause: new Float32Array(clause(citance)),
      numbers: numbers(numbersOf(citance)),
      quantities: quantities(quantitiesOf(citance)),
      bothFigures: givesFigure(citance) ? figures : none,
      acronyms: acronyms(acronymsOf(citance)),
      coCited: authors(authorsOf({ markers: citance.markers.filter((marker) => !own.includes(marker)) })),
      neighbourhood: neighbourhood(topic, overall),
      consensus: consensus(citance.index),
      citedElsewhere: citedElsewhere(stems),
      passingMention: columnOf(count, (at) => company * (title![at]! + abstract![at]! + introduction![at]!)),
    };
  });
});
