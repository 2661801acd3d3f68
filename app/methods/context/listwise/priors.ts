import type { BackgroundIdf } from '../../../model/background-idf.ts';
import type { AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';
import { paperParts } from '../../../text/paper-parts.ts';
import { columnOf, type Columns } from '../../features/columns.ts';
import { sentencePriors } from '../../features/sentence-priors.ts';

/** The flag of each part of a paper. Models of format 1 have the kind's own name, and go by `sectionKinds`. */
export const PART_FLAGS = {
  abstract: 'inAbstract',
  introduction: 'inIntroduction',
  relatedWork: 'inRelatedWork',
  methods: 'inMethods',
  experiments: 'inExperiments',
  results: 'inResults',
  discussion: 'inDiscussion',
  conclusion: 'inConclusion',
  backMatter: 'inBackMatter',
};

/** Gives each part's flag the words that its kind has. */
export function withPartFlags(words: Record<string, string>): Record<string, string> {
  const added = Object.entries(PART_FLAGS).flatMap(([kind, flag]) =>
    words[kind] ? [[flag, words[kind]] as const] : [],
  );
  return { ...words, ...Object.fromEntries(added) };
}

const STATISTIC = /\b[pP] ?[<=>≤]|\bCI\b/;

/** All that a model may name of a sentence alone. */
export const rankerPriors = cached((topic: AnalysedTopic, idf: BackgroundIdf): Columns => {
  const parts = paperParts(topic.paper);
  const column = (valueAt: (sentence: number) => number) => columnOf(parts.length, valueAt);
  const [first, last] = [parts.indexOf('abstract'), parts.lastIndexOf('abstract')];
  const flags = Object.entries(PART_FLAGS).map(
    ([part, name]) => [name, column((at) => +(parts[at] === part))] as const,
  );
  return {
    ...sentencePriors(topic, idf),
    ...Object.fromEntries(flags),
    lateInAbstract: column((at) => (parts[at] === 'abstract' ? (at - first) / (last + 1 - first) : 0)),
    statistic: column((at) => +STATISTIC.test(topic.sentences[at]!.text)),
  };
});
