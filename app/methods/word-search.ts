import type { Listed } from '../model/candidate.ts';
import type { Paper, Span } from '../model/paper.ts';
import { searchable, searcher } from '../model/searchable.ts';
import { sentencesOf } from '../model/spans.ts';
import { cosineOfRows, type WordVectors } from '../model/word-vectors.ts';
import type { AnalysedTopic } from '../text/analysis.ts';
import { cached } from '../text/cached.ts';
import { brokenSpellings } from '../text/ligatures.ts';
import { withoutMarkers } from '../text/markers.ts';
import { stem } from '../text/stem.ts';
import { tokens, words } from '../text/tokens.ts';

/** What a match counts for, where the same stem counts 1. One by meaning is multiplied by its cosine. */
const WORTH = { start: 0.8, meaning: 0.7 };
/** The very letters that were typed go before any other match. */
const EXACT = 1;
/** The most that the citance's own ranking adds: enough to order sentences that match alike. */
const TIE_BREAK = 0.05;
const SHORTEST_START = 3;
/** Beyond its nearest few, a word's neighbours share only its subject. */
const MOST_NEIGHBOURS = 5;
/** A longer query is a passage, of which the first words will do. */
const MOST_WORDS = 40;

interface Match extends Span {
  sentence: number;
  worth: number;
  /** The paper's word, if it matches only by meaning. */
  neighbour?: string;
}

const exactSearch = cached(({ text }: Paper) => searcher(text));

/** Each distinct word of the paper, with where it stands. */
const wordPlaces = cached(({ paper, sentences }: AnalysedTopic) => {
  const all = sentences.flatMap(({ text }, sentence) => {
    const offset = paper.sentences[sentence]!.start;
    return tokens(text).map(({ word, start, end }) => ({ word, sentence, start: offset + start, end: offset + end }));
  });
  return Array.from(
    Map.groupBy(all, ({ word }) => word),
    ([word, places]) => {
      const plain = searchable(word);
      return { word, plain, stem: stem(plain), places };
    },
  );
});

function matchesOf(topic: AnalysedTopic, wanted: string, vectors: WordVectors): Match[] {
  const { paper } = topic;
  const plain = searchable(wanted);
  const [own, row] = [stem(plain), vectors.rows.get(wanted)];
  const spelt: Match[][] = [];
  const near: { cosine: number; word: string; places: Omit<Match, 'worth'>[] }[] = [];
  for (const { word, places, ...other } of wordPlaces(topic)) {
    const begins = plain.length >= SHORTEST_START && other.plain.startsWith(plain);
    const worth = other.stem === own ? 1 : begins ? WORTH.start : 0;
    const otherRow = vectors.rows.get(word);
    if (worth > 0) spelt.push(places.map((place) => ({ ...place, worth })));
    else if (row !== undefined && otherRow !== undefined) {
      near.push({ cosine: cosineOfRows(vectors, row, otherRow), word, places });
    }
  }
  const meant = near
    .filter(({ cosine }) => cosine > vectors.threshold)
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, MOST_NEIGHBOURS)
    .flatMap(({ cosine, word, places }) =>
      places.map((at) => ({ ...at, worth: WORTH.meaning * cosine, neighbour: word })),
    );
  const broken = brokenSpellings(paper.text, wanted).flatMap((span) =>
    sentencesOf(paper, [span]).map((sentence) => ({ ...span, sentence, worth: 1 })),
  );
  return [...spelt.flat(), ...broken, ...meant];
}

const quoted = (some: string[]): string => `“${some.join('”, “')}”`;

/**
 * The sentences that match some of the words, best first: by exact letters, stems, the start of a word, and meaning.
 * Rare words weigh more. `ranked` is the ranking for the citance, which decides between equals.
 */
export function searchFor(
  topic: AnalysedTopic,
  typed: string,
  vectors: WordVectors,
  ranked: readonly number[],
): Listed[] {
  const { paper } = topic;
  const found = new Map<number, { score: number; matches: Span[]; has: string[]; near: string[]; exact?: true }>();
  const of = (sentence: number) =>
    found.get(sentence) ?? found.set(sentence, { score: 0, matches: [], has: [], near: [] }).get(sentence)!;

  const wanted = [...new Set(words(withoutMarkers(typed)))].slice(0, MOST_WORDS).map((word) => {
    const matches = matchesOf(topic, word, vectors);
    const holders = new Set(matches.filter(({ neighbour }) => !neighbour).map(({ sentence }) => sentence)).size;
    return { word, matches, idf: Math.log(1 + paper.sentences.length / (holders + 1)) };
  });
  const total = wanted.reduce((sum, { idf }) => sum + idf, 0);
  for (const { word, matches, idf } of wanted) {
    for (const [sentence, own] of Map.groupBy(matches, (match) => match.sentence)) {
      const best = own.reduce((a, b) => (b.worth > a.worth ? b : a));
      const entry = of(sentence);
      entry.score += (best.worth * idf) / total;
      entry.matches.push(...own.filter(({ worth }) => worth === best.worth).map(({ start, end }) => ({ start, end })));
      (best.neighbour ? entry.near : entry.has).push(best.neighbour ?? word);
    }
  }
  for (const hit of exactSearch(paper)(typed)) {
    // Letters in the middle of a word, as "art" in "part", are found but not preferred.
    const startsWord = !/\p{L}/u.test(paper.text[hit.start - 1] ?? '');
    for (const sentence of sentencesOf(paper, [hit])) {
      of(sentence).matches.push(hit);
      if (startsWord) of(sentence).exact = true;
    }
  }

  const places = new Map(ranked.map((sentence, place) => [sentence, place]));
  const tieBreak = (sentence: number): number =>
    TIE_BREAK * (1 - (places.get(sentence) ?? ranked.length) / (ranked.length || 1));
  return [...found]
    .filter(([sentence]) => paper.sentences[sentence]!.sid !== null)
    .map(([sentence, entry]) => ({
      ...entry,
      sentence,
      score: entry.score + tieBreak(sentence) + (entry.exact ? EXACT : 0),
    }))
    .sort((a, b) => b.score - a.score || a.sentence - b.sentence)
    .map(({ sentence, matches, has, near }) => {
      const reasons = [has.length > 0 && `has ${quoted(has)}`, near.length > 0 && `close in meaning: ${quoted(near)}`];
      const given = reasons.filter((reason) => reason !== false);
      return { sentence, matches, reasons: given.length > 0 ? given : ['has these letters'] };
    });
}
