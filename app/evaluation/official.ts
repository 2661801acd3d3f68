/**
 * Task 1 as CL-SciSumm's scorer of 2018 and 2020 counts it, faults included, so that figures can be set beside
 * published ones. Above all, it keeps one row for each citing paper: the last.
 */
import { OFFICIAL_COLUMNS } from '../model/answer-sheet.ts';
import type { Counts, Overlap } from '../model/scores.ts';
import { compare, harmonic, meanPrf, pooled, prf } from './counts.ts';

/** Offsets and facets are compared as text. */
interface OfficialAnswer {
  offsets: string[];
  /** Null where the file has no facet column. */
  facets: string[] | null;
}

/** A file's answers by cited and citing paper. Null marks a pair that has rows, but none that the scorer can use. */
export type OfficialFile = Map<string, OfficialAnswer | null>;

const NO_ANSWER: OfficialAnswer = { offsets: [], facets: [] };

function listed(cell: string): string[] {
  return cell.split(',').map((item) => item.replace(/^[ \t-\r]+|(?<![ \t-\r])[ \t-\r]+$/g, ''));
}

const unquoted = (item: string): string => item.replace(/^['"]|['"]$/g, '');

/** Whether the scorer's forgiving XML parser finds outermost `<S>` elements, each of which begins with text. */
function quotesSentences(cell: string): boolean {
  let depth = 0;
  let found = false;
  for (const piece of cell.split('<').slice(1)) {
    const [, closing, name, attributes = '', text = ''] = /^(\/?)([A-Za-z_:][\w.:-]*)([^>]*)>?(.*)/s.exec(piece) ?? [];
    if (!name) continue;
    if (closing && --depth < 0) break;
    if (closing) continue;
    const selfClosed = attributes.endsWith('/');
    if (name === 'S' && depth === 0) {
      if (selfClosed || !/[\t\n\r -\uffff]/.test(text)) return false;
      found = true;
    }
    if (!selfClosed) depth++;
  }
  return found;
}

function facetsOf(cell: string | undefined): string[] | null {
  if (cell === undefined) return null;
  if (cell === '') return [];
  const items = listed(cell.startsWith('[') ? cell.slice(1, -1) : cell);
  return items.map((item) => unquoted(item.toLowerCase().replaceAll(' ', '_')));
}

/** Reads a table, header first, without any repair. */
export function officialFile([header = [], ...rows]: readonly (readonly string[])[]): OfficialFile {
  const answers: OfficialFile = new Map();
  for (const row of rows.filter(({ length }) => length === header.length)) {
    const cell = (name: string): string | undefined => row[header.lastIndexOf(name)];
    const [cited = '', citing = '', , offsets = '', quoted = ''] = OFFICIAL_COLUMNS.map(cell);
    if (quoted === 'NA') continue;
    const key = pairKey(cited.replaceAll('.xml', ''), citing.replaceAll('.xml', ''));
    const answer = {
      offsets: listed(offsets.replace(/^\[|\]$/g, '')).map(unquoted),
      facets: facetsOf(cell('Discourse Facet')),
    };
    answers.set(key, quotesSentences(quoted) ? answer : (answers.get(key) ?? null));
  }
  return answers;
}

const pairKey = (cited: string, citing: string): string => JSON.stringify([cited, citing]);

/** What the scorer would read from a clean file with these rows. */
export function officialFileOf(
  cited: string,
  rows: readonly { citing: string; sids: readonly number[]; facets: readonly string[] }[],
): OfficialFile {
  const spelt = (facet: string): string => `${facet === 'results' ? 'result' : facet.replaceAll(' ', '_')}_citation`;
  return new Map(
    rows
      .filter(({ sids }) => sids.length > 0)
      .map(({ citing, sids, facets }) => [
        pairKey(cited, citing),
        { offsets: sids.map(String), facets: facets.map(spelt) },
      ]),
  );
}

export interface OfficialCounts {
  spans: Counts;
  facets: Counts;
}

/** One gold file against the system's file for its topic. Facets given on a missed span cost nothing. */
export function officialCounts(gold: OfficialFile, system: OfficialFile): OfficialCounts {
  const pairs = [...new Set([...gold.keys(), ...system.keys()])].map((key): OfficialCounts => {
    const [wanted, given] = [gold.get(key) ?? NO_ANSWER, system.get(key) ?? NO_ANSWER];
    const spans = compare(wanted.offsets, given.offsets);
    if (!gold.has(key)) return { spans, facets: compare([], given.facets ?? []) };
    if (spans.tp === 0) return { spans, facets: compare(wanted.facets ?? [], []) };
    return { spans, facets: given.facets ? compare(wanted.facets ?? [], given.facets) : compare([], []) };
  });
  return { spans: pooled(pairs.map(({ spans }) => spans)), facets: pooled(pairs.map(({ facets }) => facets)) };
}

/** Pools the counts of gold files. The macro F1 is that of the mean precision and the mean recall. */
export function officialOverlap(files: readonly Counts[]): Overlap {
  const { precision, recall } = meanPrf(files.map(prf));
  const counts = pooled(files);
  return { ...prf(counts), macro: harmonic(precision, recall), counts };
}
