import type { Citance } from '../model/citance.ts';
import type { Span } from '../model/paper.ts';
import { nearDuplicates } from './near-duplicates.ts';
import { ownWords } from './own-words.ts';
import { stem } from './stem.ts';

/** Looser than a reworded statement, because a person reads each citance before it gets the group's answer. */
const ALIKE = 0.5;
/** A passing mention says this many words at most, and is like another that lacks only one of them. */
const PASSING = { words: 2, alike: 0.7 };

/** Words that frame a citation in any field. Without them, "We use the original X model" and "X" say the same. */
const FRAMING = new Set(
  `use used apply adopt employ follow based build built propose present introduce describe report see example instance
  like similar including original standard recent previous prior popular widely largely existing model method approach
  architecture system framework technique work paper study`
    .split(/\s+/)
    .map(stem),
);

interface Said {
  index: number;
  text: string;
}

function groupsAmong(said: readonly Said[], least: number): number[][] {
  const texts = said.map(({ text }) => text);
  return nearDuplicates(texts, least).map((group) => group.map((at) => said[at]!.index).sort((a, b) => a - b));
}

/** Groups of two or more citances that say nearly the same in their `ownClauses`, by index and in order. */
export function citanceGroups(citances: readonly Pick<Citance, 'text'>[], clauses: readonly Span[][]): number[][] {
  const said = citances.map(({ text }, index) => ({
    index,
    text: clauses[index]!.map(({ start, end }) => text.slice(start, end)).join(' ') || text,
  }));
  const passing = said
    .map(({ index, text }) => ({
      index,
      words: [...new Set(ownWords(text))].filter((word) => !FRAMING.has(stem(word))),
    }))
    .filter(({ words }) => words.length <= PASSING.words)
    // A group gathers round its first, so the barest go first.
    .sort((a, b) => a.words.length - b.words.length)
    .map(({ index, words }) => ({ index, text: words.join(' ') }));
  const mentions = groupsAmong(passing, PASSING.alike);
  const grouped = new Set(mentions.flat());
  const others = said.filter(({ index }) => !grouped.has(index));
  return [...mentions, ...groupsAmong(others, ALIKE)];
}
