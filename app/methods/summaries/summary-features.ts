import type { BackgroundIdf } from '../../model/background-idf.ts';
import type { Link } from '../../summaries/evidence.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import type { Columns } from '../features/columns.ts';
import { sentencePriors } from '../features/sentence-priors.ts';
import { cosines, embed, mixedSpace } from '../features/tf-idf.ts';
import { letterShare, paperCandidates } from './draft.ts';

const CUES = {
  result: /\b(?:results?|outperform\w*|improve\w*|achiev\w+|accuracy|better|significant\w*)\b/i,
  novelty: /\b(?:novel|new|first|contributions?)\b/i,
  modal: /\b(?:could|would|might|may|should|will)\b/i,
  anaphor: /^(?:this|these|that|those|it|they|such|however|thus|therefore|hence|but|so)\b(?! (?:paper|work|article))/i,
};

const SHORT_SENTENCE = 8;
/** An abstract that runs on for more sentences than this has swallowed the paper's body. */
const LONGEST_ABSTRACT = 15;

const columnOf = (topic: AnalysedTopic, valueAt: (sentence: number) => number): Float32Array =>
  new Float32Array(topic.sentences.length).map((_, at) => valueAt(at));

function likenesses(topic: AnalysedTopic, idf: BackgroundIdf, priors: Columns): Columns {
  const space = mixedSpace(topic, idf);
  const highestTo = (flags: Float32Array): Float32Array => {
    const highest = new Float32Array(flags.length);
    for (const source of [...flags.keys()].filter((at) => flags[at]).slice(0, LONGEST_ABSTRACT)) {
      cosines(space, embed(space, topic.sentences[source]!.stems)).forEach((cosine, at) => {
        if (at !== source && cosine > highest[at]!) highest[at] = cosine;
      });
    }
    return highest;
  };
  const mean = new Float64Array(topic.vocabulary.stems.length);
  for (const { stems } of topic.citances) {
    const { ids, values } = embed(space, stems);
    ids.forEach((id, at) => (mean[id]! += values[at]! / topic.citances.length));
  }
  return {
    likeTitle: highestTo(priors.title!),
    likeAbstract: highestTo(priors.abstract!),
    likeCitances: Float32Array.from(cosines(space, { ids: Int32Array.from(mean.keys()), values: mean })),
  };
}

/** What speaks for a sentence before anything is known of what the citances cite. */
const textFeatures = cached((topic: AnalysedTopic, idf: BackgroundIdf): Columns => {
  const priors = sentencePriors(topic, idf);
  const lines = paperCandidates(topic);
  const seen = new Int32Array(topic.paper.sections.length);
  const cues = Object.entries(CUES).map(([name, cue]) => [name, columnOf(topic, (at) => +cue.test(lines[at]!.text))]);
  return {
    ...priors,
    ...(Object.fromEntries(cues) as Columns),
    ...likenesses(topic, idf, priors),
    depth: columnOf(topic, (at) => Math.log(1 + at)),
    opensSection: columnOf(topic, (at) => 1 / ++seen[topic.paper.sentences[at]!.section]!),
    short: columnOf(topic, (at) => +(lines[at]!.words < SHORT_SENTENCE)),
    letters: columnOf(topic, (at) => letterShare(lines[at]!.text)),
  };
});

/**
 * The chance that the sentence at a rank, from 0, is cited. Going by rank and not by the contextualizer's own
 * probabilities lets one model serve every contextualizer.
 */
const chanceAt = (rank: number): number => 0.5 / (rank + 2);

export function summaryFeatures(topic: AnalysedTopic, links: readonly Link[], idf: BackgroundIdf): Columns {
  const missed = new Float64Array(topic.sentences.length).fill(1);
  const expected = new Float64Array(topic.sentences.length);
  const citances = links.reduce((sum, { weight }) => sum + weight, 0) || 1;
  for (const { confirmed, sentences, ranked, weight } of links) {
    (confirmed ? sentences : ranked).forEach((sentence, rank) => {
      const chance = weight * (confirmed ? 1 : chanceAt(rank));
      missed[sentence]! *= 1 - chance;
      expected[sentence]! += chance;
    });
  }
  return {
    ...textFeatures(topic, idf),
    citedAtAll: columnOf(topic, (at) => 1 - missed[at]!),
    citedShare: columnOf(topic, (at) => Math.sqrt(expected[at]! / citances)),
  };
}
