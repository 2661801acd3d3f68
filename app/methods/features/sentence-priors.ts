import { powerMethod } from '../../learning/centrality.ts';
import type { BackgroundIdf } from '../../model/background-idf.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { sectionKinds, type SectionKind } from '../../text/section-kinds.ts';
import { columnOf, type Columns } from './columns.ts';
import { cosineSpread } from './term-overlap.ts';
import { mixedSpace, type TfIdfSpace } from './tf-idf.ts';

const FLAGGED_SECTIONS: SectionKind[] = [
  'title',
  'abstract',
  'introduction',
  'relatedWork',
  'methods',
  'experiments',
  'results',
  'discussion',
  'conclusion',
  'backMatter',
];

const CUES = {
  we: /\b(?:we|our)\b/i,
  thisPaper: /\bthis (?:paper|work|article|study)\b/i,
  wePresent: /\bwe (?:\w+ ){0,2}(?:propos|present|describ|introduc|develop|show|report|demonstrat|investigat|explor)/i,
  weUse: /\bwe (?:\w+ ){0,2}(?:us(?:e|ed)\b|employ|appl[yi]|adopt|train|defin|comput)/i,
  percentage: /%/,
  pointer: /\b(?:sections?|tables?|figures?|fig|equations?)\b/i,
  example: /\bfor (?:example|instance)\b|\be\.g\b/i,
};

/** Beyond this many words a "sentence" is usually a table or several run together. */
const LONG_SENTENCE = 40;

/** 0 or 1 for each kind of section, each cue phrase, and citing other work. */
export const sentenceFlags = cached(({ paper, sentences }: AnalysedTopic): Columns => {
  const kinds = sectionKinds(paper);
  const flag = (holds: (sentence: number) => boolean) => columnOf(sentences.length, (at) => +holds(at));
  const columns: Columns = { cites: flag((at) => sentences[at]!.markers.length > 0) };
  for (const kind of FLAGGED_SECTIONS) columns[kind] = flag((at) => kinds[paper.sentences[at]!.section] === kind);
  for (const [name, cue] of Object.entries(CUES)) columns[name] = flag((at) => cue.test(sentences[at]!.text));
  return columns;
});

/** LexRank (Erkan and Radev 2004) without self-loops, scaled to a mean of 1. */
function lexRank(space: TfIdfSpace): Float64Array {
  const { lengths } = space.index;
  const spread = cosineSpread(space);
  const outgoing = new Float64Array(lengths.length);
  spread(new Float64Array(lengths.length).fill(1), outgoing);
  return powerMethod(outgoing, spread).map((share) => share * lengths.length);
}

/** What makes a sentence likely to be cited, whatever the citance: its flags, place, length and centrality. */
export const sentencePriors = cached((topic: AnalysedTopic, idf: BackgroundIdf): Columns => {
  const { sentences, sections } = topic.paper;
  const sizes = new Int32Array(sections.length);
  const places = sentences.map(({ section }) => sizes[section]!++);
  const words = topic.sentences.map(({ text }) => 1 + (text.match(/\s+/g)?.length ?? 0));
  const column = (valueAt: (sentence: number) => number) => columnOf(sentences.length, valueAt);
  return {
    ...sentenceFlags(topic),
    position: column((at) => at / sentences.length),
    positionInSection: column((at) => places[at]! / sizes[sentences[at]!.section]!),
    sectionSize: column((at) => Math.log(sizes[sentences[at]!.section]!)),
    length: column((at) => Math.log(1 + words[at]!)),
    overlong: column((at) => Math.max(0, Math.log((words[at]! + 1) / LONG_SENTENCE))),
    centrality: new Float32Array(lexRank(mixedSpace(topic, idf))),
  };
});
