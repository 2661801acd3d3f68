import type { Citance } from '../model/citance.ts';
import type { Span } from '../model/paper.ts';
import { findMarkers, type Marker } from './markers.ts';
import { citedAuthor, markersOfCited, saysSomething, type MarkedCitance } from './own-markers.ts';

/** Markers that stand in one list, as in "(Name, 2001; Other, 2002)". */
interface Citation extends Span {
  markers: Marker[];
}

/** From the strongest: the end of a sentence, a word of contrast, a comma, a conjunction. */
const BOUNDARIES = [
  /;|[.?!](?= +\p{Lu})/gu,
  /\b(?:while|whilst|whereas|but|although|though)\b/g,
  /[,:]/g,
  /\b(?:and|or)\b/g,
];
const NEXT_NAME = /^[)\]]?(?:,? (?:and|or)|,)(?: [^\s,;]+){1,2} ?[([]?$/;
/** The few words before a citation that opens its sentence. */
const OPENING = /^(?:\S+ ){1,3}[([]?$/;
const NEW_CLAUSE = /^[, ]*(?:[;.]|(?:and|or|but|while|whilst|whereas|although|though)\b)/;
const ASIDE = /\([^()]*\)/g;
/** What joins a clause to the one before. */
const JOINT = /^(?:[\s,;:.)\]]|(?:and|or|but|while|whilst|whereas)\b)+/;

function citationsIn({ text, markers }: MarkedCitance): Citation[] {
  const citations: Citation[] = [];
  // In "Name et al. show that … [3]", the name and the number are one citation.
  const isNumbered = markers.some(({ author, year }) => !author && !year);
  for (const marker of markers.filter(({ author, year }) => !isNumbered || !author || year)) {
    const last = citations.at(-1);
    if (last && !saysSomething(text.slice(last.end, marker.start))) {
      last.markers.push(marker);
      last.end = marker.end;
    } else citations.push({ start: marker.start, end: marker.end, markers: [marker] });
  }
  return citations;
}

/** "Name (2001) shows" is followed by what it says, where "(Name, 2001)" and "[3]" follow theirs. */
function isSubject(text: string, { start, end, markers }: Citation): boolean {
  return markers[0]!.author !== '' && /\p{L}[ .,]*[([]/u.test(text.slice(start, end));
}

/** Where a citation ends, with its closing bracket. */
const closed = (text: string, { end }: Citation): number => end + /^(?: ?[)\]])*/.exec(text.slice(end))![0].length;

/** Where the text between two citations stops being about the first. */
function border(text: string, left: Citation, right: Citation): number {
  const from = closed(text, left);
  const between = text.slice(from, right.start).replace(ASIDE, (aside) => ' '.repeat(aside.length));
  const reaches = isSubject(text, left) || isSubject(text, right);
  // After a closing citation, a bare "and" counts only if it comes at once.
  if (!reaches && /^ ?(?:,(?! which\b)|and\b|or\b)/.test(between)) return from;
  for (const boundary of reaches ? BOUNDARIES : BOUNDARIES.slice(0, -1)) {
    const found = [...between.matchAll(boundary)].at(reaches ? -1 : 0);
    if (found) return from + found.index;
  }
  return reaches ? right.start : from;
}

function clausesOf(citance: MarkedCitance, author: string | undefined): Span[] {
  const { text } = citance;
  const own = markersOfCited(citance, author);
  const citations = citationsIn(citance);
  const isOwn = ({ markers }: Citation): boolean => markers.some((marker) => own.includes(marker));
  if (citations.every(isOwn)) return [];
  const endOf = (at: number): number => {
    const after = citations[at + 1];
    return text.slice(0, after && border(text, citations[at]!, after)).trimEnd().length;
  };
  /** Whether only a name stands between this citation and the next, as in a list. */
  const isListed = (at: number): boolean =>
    !!citations[at] && !!citations[at + 1] && NEXT_NAME.test(text.slice(citations[at].end, citations[at + 1]!.start));

  return citations.flatMap((citation, at) => {
    if (!isOwn(citation)) return [];
    const [before, after] = [citations[at - 1], citations[at + 1]];
    const [from, end] = [before ? border(text, before, citation) : 0, endOf(at)];
    const clause = { start: from + (JOINT.exec(text.slice(from, end))?.[0].length ?? 0), end };
    if (!after || isListed(at - 1) || (isListed(at) && isListed(at + 1))) return clause;
    if (isListed(at)) {
      // "A [1] and B [2] do this" says it of both.
      const shared = { start: closed(text, after), end: endOf(at + 1) };
      return saysSomething(text.slice(shared.start, shared.end)) ? [clause, shared] : clause;
    }
    // "Following A [1], we use B [2]" has said nothing of A by the comma.
    const isOpening = !before && end <= closed(text, citation) && OPENING.test(text.slice(0, citation.start));
    const goesOn = !NEW_CLAUSE.test(text.slice(closed(text, citation), after.start));
    return isOpening && goesOn
      ? { ...clause, end: text.slice(0, after.start).replace(/[ ([]{1,3}$/, '').length }
      : clause;
  });
}

/**
 * For each citance of one paper, the clauses that are about that paper rather than other work. There are none where it
 * cites nothing else in a clause of its own, or the paper's marker cannot be told. They are cut for a reader; the ranker's
 * `citingClause` is wider, since a word too many costs it less than a word too few.
 */
export function ownClauses(citances: readonly Pick<Citance, 'text' | 'marker'>[]): Span[][] {
  const marked = citances.map(({ text, marker }) => ({ text, marker, markers: findMarkers(text) }));
  const author = citedAuthor(marked);
  return marked.map((citance) => clausesOf(citance, author));
}
