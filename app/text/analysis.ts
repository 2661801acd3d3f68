import type { Citance } from '../model/citance.ts';
import { textOf, type Paper } from '../model/paper.ts';
import { cached } from './cached.ts';
import { findMarkers, withoutMarkers, type Marker } from './markers.ts';
import { stem } from './stem.ts';
import { buildIndex, intern, type TermIndex } from './term-index.ts';
import { contentWord, words, writtenTokens } from './tokens.ts';

/** The content words of a text in order, as ids into the topic's vocabulary: unstemmed, and stemmed. */
export interface Terms {
  words: Int32Array;
  stems: Int32Array;
}

/** A sentence or a citance. Its own `words` and `stems` leave out the citation markers. */
export interface AnalysedText extends Terms {
  text: string;
  markers: Marker[];
  withMarkers: Terms;
}

export interface AnalysedCitance extends AnalysedText {
  /** Its place in `AnalysedTopic.citances`. */
  index: number;
  source: Citance;
}

/** Every content word of a paper and its citances. */
export interface Vocabulary {
  words: string[];
  stems: string[];
  wordIds: ReadonlyMap<string, number>;
  stemIds: ReadonlyMap<string, number>;
  /** The stem id of each word id. */
  stemOf: Int32Array;
}

/** What every method reads. It holds no answers and never changes; derive more from it with `cached`. */
export interface AnalysedTopic {
  paper: Paper;
  vocabulary: Vocabulary;
  /** One for each of the paper's sentences. */
  sentences: AnalysedText[];
  citances: AnalysedCitance[];
  /** The stems of the sentences. */
  index: TermIndex;
}

function analyse(paper: Paper, sources: readonly Citance[]): AnalysedTopic {
  const wordIds = new Map<string, number>();
  const stemIds = new Map<string, number>();
  const stemOf: number[] = [];
  const asWritten = new Map<string, number | null>();
  const learn = (written: string): number | null => {
    const word = contentWord(written);
    const id = word === null ? null : intern(wordIds, word);
    if (id === stemOf.length) stemOf.push(intern(stemIds, stem(word!)));
    asWritten.set(written, id);
    return id;
  };
  const termsOf = (text: string): Terms => {
    const found: number[] = [];
    for (const written of writtenTokens(text)) {
      let id = asWritten.get(written);
      if (id === undefined) id = learn(written);
      if (id !== null) found.push(id);
    }
    const stems = new Int32Array(found.length);
    for (let at = 0; at < found.length; at++) stems[at] = stemOf[found[at]!]!;
    return { words: new Int32Array(found), stems };
  };
  const analyseText = (text: string): AnalysedText => {
    const markers = findMarkers(text);
    const own = termsOf(withoutMarkers(text, markers));
    return { text, markers, words: own.words, stems: own.stems, withMarkers: markers.length ? termsOf(text) : own };
  };

  const sentences = paper.sentences.map((sentence) => analyseText(textOf(paper, sentence)));
  const citances = sources.map((source, index) => ({ ...analyseText(source.text), index, source }));
  const vocabulary = {
    words: [...wordIds.keys()],
    stems: [...stemIds.keys()],
    wordIds,
    stemIds,
    stemOf: new Int32Array(stemOf),
  };
  const index = buildIndex(
    sentences.map(({ stems }) => stems),
    stemIds.size,
  );
  return { paper, vocabulary, sentences, citances, index };
}

/** About 70 papers, whose analyses and features take some 100 MB. */
const MAX_RECENT_SENTENCES = 15_000;
/** The least recently used comes first. */
const recent = new Map<string, AnalysedTopic>();

/** A topic that is sent to a thread arrives as a new copy each time, so analyses are also kept by content. */
const recall = cached((paper: Paper, citances: readonly Citance[]): AnalysedTopic => {
  const key = JSON.stringify([paper.id, citances.map(({ id, text, marker }) => [id, text, marker])]);
  const topic = recent.get(key) ?? analyse(paper, citances);
  recent.delete(key);
  let held = topic.sentences.length;
  for (const [other, { sentences }] of [...recent].reverse()) {
    held += sentences.length;
    if (held > MAX_RECENT_SENTENCES) recent.delete(other);
  }
  recent.set(key, topic);
  return topic;
});

/** The same paper and citances give the same object, and with it all that methods have derived from it. */
export function analyseTopic({ paper, citances }: { paper: Paper; citances: readonly Citance[] }): AnalysedTopic {
  return recall(paper, citances);
}

/** For work that comes to each topic only once. */
export function forgetAnalyses(): void {
  recent.clear();
}

/** The terms of any other text, such as a rewritten query. Stems that the topic does not have are left out. */
export function stemsIn({ stemIds }: Vocabulary, text: string): Int32Array {
  return new Int32Array(words(text).flatMap((word) => stemIds.get(stem(word)) ?? []));
}
