import { folded } from '../../text/mend.ts';
import type { Details, Entry } from '../articles/article.ts';
import { surnameOf } from '../articles/authors.ts';
import { identifierKeys } from '../articles/identifiers.ts';
import { BY_AUTHORS_ALONE, likeness, listingEntries } from './entries.ts';
import { listedWorks, type ListedWork } from './listed-works.ts';

/** A work is looked up by stretches of this many letters of its title. */
const STRETCH = 10;
/** So many stretches stand for a title, so that a few misread letters hide none. */
const STRETCHES = 5;
/** A key that more works share tells nothing, and would make the search quadratic. */
const MAX_SHARING = 12;

const stretchesOf = (letters: string): string[] =>
  Array.from({ length: letters.length - STRETCH + 1 }, (_, at) => letters.slice(at, at + STRETCH));

function authorKeys(surnames: readonly string[], year: string): string[] {
  const [first = '', second = ''] = surnames.slice(0, 2).map(folded);
  return first === '' ? [] : [`${first} `, `${first} ${year.slice(0, 4)}`, `${first} ${second} ${year.slice(0, 4)}`];
}

/** Makes a function that gives the few works which an entry could mean. */
function candidatesAmong(works: readonly Details[]): (listed: ListedWork) => Set<number> {
  const titles = works.map(({ title }) => stretchesOf(folded(title)));
  const uses = new Map<string, number>();
  for (const title of titles) for (const stretch of new Set(title)) uses.set(stretch, (uses.get(stretch) ?? 0) + 1);
  const index = new Map<string, number[]>();
  for (const [place, work] of works.entries()) {
    const rarest: number[] = [];
    const title = titles[place]!;
    for (const at of [...title.keys()].sort((a, b) => uses.get(title[a]!)! - uses.get(title[b]!)!)) {
      if (rarest.length < STRETCHES && rarest.every((other) => Math.abs(other - at) >= STRETCH)) rarest.push(at);
    }
    const telling = rarest
      .map((at) => title[at]!)
      .filter((stretch, rank) => rank === 0 || uses.get(stretch)! <= MAX_SHARING);
    for (const key of new Set([
      ...identifierKeys(work),
      ...telling,
      ...authorKeys(work.authors.map(surnameOf), work.year),
    ])) {
      if (!index.get(key)?.push(place)) index.set(key, [place]);
    }
  }
  return (listed) => {
    const identified = identifierKeys(listed).flatMap((key) => index.get(key) ?? []);
    if (identified.length > 0) return new Set(identified);
    const found = new Set<number>();
    for (const stretch of stretchesOf(listed.letters)) for (const place of index.get(stretch) ?? []) found.add(place);
    for (const key of authorKeys(listed.surnames, listed.year)) {
      const places = index.get(key) ?? [];
      if (places.length <= MAX_SHARING) for (const place of places) found.add(place);
    }
    return found;
  };
}

/**
 * Makes a function that says which of these works a bibliography lists: for the index of each, its entries. An entry
 * means one work at most, so that a paper's sequel takes none of its citations.
 */
export function linkerOf(works: readonly Details[]): (bibliography: readonly Entry[]) => Map<number, number[]> {
  const candidatesOf = candidatesAmong(works);
  return (bibliography) => {
    const matches = bibliography.flatMap((entry, index) =>
      listedWorks(entry).flatMap((listed) => {
        const [best, next] = [...candidatesOf(listed)]
          .map((work) => ({ work, index, score: likeness(listed, works[work]!) }))
          .sort((a, b) => b.score - a.score || a.work - b.work);
        return best && (best.score > BY_AUTHORS_ALONE || best.score !== next?.score) ? best : [];
      }),
    );
    const listings = [...Map.groupBy(matches, ({ work }) => work)].map(
      ([work, own]) => [work, listingEntries(own)] as const,
    );
    return new Map(listings.filter(([, entries]) => entries.length > 0));
  };
}
