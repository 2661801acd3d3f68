import { dampedCounts, type SparseVector } from '../../learning/sparse.ts';
import { claimDrift } from '../../summaries/claim-drift.ts';
import type { AnalysedCitance, AnalysedTopic } from '../../text/analysis.ts';
import { withoutMarkers } from '../../text/markers.ts';

export const QUESTION_DIMENSIONS = 2 ** 12;
/** How finely the share of a citance's stems that its span has is told apart. */
const COVERAGE_STEPS = 5;
const NEGATION = /\b(?:no|not|never|neither|nor|without|fail(?:s|ed)?|lack(?:s|ed)?)\b|n't\b/i;

/** FNV-1a. */
function slotOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < feature.length; at++) hash = Math.imul(hash ^ feature.charCodeAt(at), 0x01000193);
  return (hash >>> 0) % QUESTION_DIMENSIONS;
}

const numbersIn = (text: string): string[] => text.match(/\d+(?:[.,]\d+)*/g) ?? [];

/** How the citance stands to its span, which is what tells whether it is true to it. */
function relations(
  topic: AnalysedTopic,
  citance: AnalysedCitance,
  claim: string,
  sentences: readonly number[],
): string[] {
  const markers = `markers ${Math.min(citance.markers.length, 3)}`;
  if (sentences.length === 0) return ['no span', markers];
  const cited = sentences.map((index) => topic.sentences[index]!);
  const text = cited.map((sentence) => sentence.text).join(' ');
  const stems = new Set(cited.flatMap((sentence) => [...sentence.stems]));
  const coverage = citance.stems.filter((stem) => stems.has(stem)).length / (citance.stems.length || 1);
  const [claimed, stated] = [numbersIn(claim), new Set(numbersIn(text))];
  return [
    markers,
    `coverage ${Math.floor(coverage * COVERAGE_STEPS)}`,
    `numbers ${claimed.length === 0 ? 'none' : claimed.every((number) => stated.has(number))}`,
    `negation differs ${NEGATION.test(claim) !== NEGATION.test(text)}`,
    `drift ${!!claimDrift(citance.text, text)}`,
    `span cites ${cited.some((sentence) => sentence.markers.length > 0)}`,
    `section ${topic.paper.sections[topic.paper.sentences[sentences[0]!]!.section]!.kind}`,
  ];
}

/** The citance's words and word pairs, stop words included since "we use" tells an intent, and its relations. */
export function questionRow(
  topic: AnalysedTopic,
  citance: AnalysedCitance,
  sentences: readonly number[],
): SparseVector {
  const claim = withoutMarkers(citance.text, citance.markers);
  const words = claim.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  const wording = dampedCounts(
    Int32Array.from([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)], slotOf),
  );
  const length = Math.sqrt(wording.values.reduce((sum, value) => sum + value ** 2, 0));
  const entries = new Map(Array.from(wording.ids, (id, at) => [id, wording.values[at]! / length]));
  const named = ['always', ...relations(topic, citance, claim, sentences)];
  for (const name of named) entries.set(slotOf(`=${name}`), 1 / Math.sqrt(named.length));
  const ids = Int32Array.from(entries.keys()).sort();
  return { ids, values: Float64Array.from(ids, (id) => entries.get(id)!) };
}
