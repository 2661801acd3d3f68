import { tidyAnswer, type Judgement } from '../../model/answer.ts';
import type { Citance } from '../../model/citance.ts';
import type { FacetScheme } from '../../model/facets.ts';
import { annotatorName } from '../../model/identity.ts';
import type { Paper } from '../../model/paper.ts';
import type { Notice } from '../../model/refusal.ts';
import { articleId, hasRanges, isBrokenList, readCitance, type ListedCitance } from '../scisumm/citance-cells.ts';
import { unescaped } from '../scisumm/escapes.ts';
import { readFacets } from '../scisumm/facet-names.ts';
import { countsCharacters, sidReader, type SpanReader } from '../scisumm/read-answer.ts';
import type { Cells } from '../scisumm/records.ts';
import { withoutSetSuffix } from '../set-suffix.ts';
import { offsetIndex, type OffsetIndex } from '../tac/offsets.ts';
import { rangeReader, readTacCitance } from '../tac/read-records.ts';
import { Unreadable } from '../unreadable.ts';
import { citanceMatcher, type Match } from './citance-matcher.ts';
import type { AnnotationFile } from './read-bundle.ts';

/** What an annotation file is read against. */
export interface Setting {
  paper: Paper;
  /** The paper only stands in for one that is absent. */
  standIn: boolean;
  scheme: FacetScheme;
  /** Every listing that the topic has so far. */
  citances: readonly Citance[];
  /** Null where the topic came without citing papers, so that none is missed. */
  citingPaper: ((id: string) => Paper | undefined) | null;
  documentOf: (paper: Paper) => string;
}

export interface Linked {
  citances: Citance[];
  judgements: { citance: string; author: string; body: Judgement }[];
  tac: boolean;
  notices: Notice[];
}

type Warn = (message: string) => void;

interface Dialect {
  readSpans: SpanReader;
  readCitance: (cells: Cells, warn: Warn) => ListedCitance;
}

function tacDialect({ paper, citingPaper, documentOf }: Setting): Dialect {
  const indexes = new Map<Paper, OffsetIndex>();
  const indexed = (id: string): { paper: Paper; index: OffsetIndex } | undefined => {
    const citing = citingPaper?.(id);
    if (citing && !indexes.has(citing)) indexes.set(citing, offsetIndex(documentOf(citing)));
    return citing && { paper: citing, index: indexes.get(citing)! };
  };
  return {
    readSpans: rangeReader(offsetIndex(documentOf(paper))),
    readCitance: (cells, warn) => readTacCitance(cells, indexed, warn),
  };
}

function scisummDialect({ paper, standIn }: Setting): Dialect {
  return {
    readSpans: sidReader(paper, { checkQuotes: !standIn }),
    readCitance(cells, warn) {
      for (const field of ['Citation Marker Offset', 'Citation Offset'] as const) {
        const cell = cells[field] ?? '';
        if (!/\d/.test(cell) || !(hasRanges(cell) || isBrokenList(cell))) continue;
        warn(`${field} "${cell.slice(0, 80)}" is not a list of sids. It is kept as written; the text was used.`);
      }
      if (articleId(cells['Reference Article'] ?? paper.work) !== paper.work) {
        warn(`Reference Article is blank or names another paper. It was read as ${paper.work}, by the file's name.`);
      }
      return readCitance(cells);
    },
  };
}

function readJudgement(cells: Cells, { paper, scheme }: Setting, dialect: Dialect, warn: Warn): Judgement | null {
  const pointing = dialect.readSpans(cells, warn);
  const imported = { shown: 'imported', unsure: false, note: '' } as const;
  if (pointing === null) return null;
  if (pointing === 'no-match') return { answer: { kind: 'no-match' }, ...imported };
  const { facets, unknown } = readFacets(unescaped(cells['Discourse Facet'] ?? ''), scheme);
  for (const word of unknown.slice(0, 5)) warn(`"${word.slice(0, 80)}" is not a facet, and was left out.`);
  const { spans, unresolved } = pointing;
  const answer = tidyAnswer({ kind: 'spans', paper: paper.id, spans, facets });
  return { answer, ...imported, ...(unresolved.length > 0 && { unresolved }) };
}

/** What is odd about a citance where a file first lists it. */
function remarks(listed: ListedCitance, { known }: Match, { citingPaper }: Setting, joining: boolean): string[] {
  return [
    !listed.text && 'Citation Text is empty.',
    citingPaper &&
      !citingPaper(listed.citing) &&
      `the citing paper ${listed.citing} is missing. The citance is shown without its context.`,
    joining && !known && "the citance is not in the topic's own list, and was added.",
    known &&
      known.number !== listed.number &&
      'the citance has another number than elsewhere. It was joined by citing article and text.',
  ].filter((remark) => typeof remark === 'string');
}

/** One notice for each message, with the lines that it concerns. */
function gathered(file: string, warnings: Map<string, number[]>): Notice[] {
  return [...warnings].map(([message, lines]) => {
    const more = lines.length > 8 ? ` and ${lines.length - 8} more` : '';
    const place = `${lines.length > 1 ? 'lines' : 'line'} ${lines.slice(0, 8).join(', ')}${more}`;
    return { level: 'repaired', file, place, message };
  });
}

function isTac({ file, records }: AnnotationFile, { paper }: Setting): boolean {
  const cells = records.map((record) => record.cells);
  const marked = cells.some((record) => withoutSetSuffix(record['Topic ID'] ?? ''));
  if (!countsCharacters(cells)) return marked && !cells.some((record) => /\d/.test(record['Reference Offset'] ?? ''));
  if (marked || paper.origin === 'extracted') return true;
  const message = "it has character offsets, not sentence ids. Use the topic's annv3 file instead.";
  throw new Unreadable(file, `line ${records[0]!.line}`, message);
}

/** Turns one file's records into citances and judgements. `by` is the annotator whose own file it is. */
export function linkRecords(annotations: AnnotationFile, by: string | null, setting: Setting): Linked {
  const tac = isTac(annotations, setting);
  const dialect = tac ? tacDialect(setting) : scisummDialect(setting);
  const cited = setting.paper.work;
  const joining = by !== null && setting.citances.some(({ listing }) => listing.by === null);
  const citances = new Map<string, Citance>();
  const judgements: Linked['judgements'] = [];
  const numbers = new Set<string>();
  const warnings = new Map<string, number[]>();

  const records = annotations.records.map(({ line, cells }) => {
    const warn: Warn = (message) => void (warnings.get(message)?.push(line) ?? warnings.set(message, [line]));
    return { cells, warn, read: dialect.readCitance(cells, warn) };
  });
  const match = citanceMatcher(
    cited,
    setting.citances,
    records.map(({ read }) => read),
    tac,
  );

  for (const { cells, warn, read } of records) {
    const author = annotatorName(unescaped(cells.Annotator ?? '') || (by ?? ''));
    const matched = match(read, author);
    const { id } = matched;
    if (!citances.has(id)) {
      const listed = { ...read, number: read.number || (matched.known?.number ?? String(citances.size + 1)) };
      const { number, cells: kept, ...citance } = listed;
      citances.set(id, { id, cited, ...citance, listing: { by, position: citances.size, number, cells: kept } });
      remarks(listed, matched, setting, joining).forEach(warn);
      if (numbers.has(number)) warn(`the citance number ${number} is a duplicate. All its records were kept.`);
      numbers.add(number);
    }
    const body = readJudgement(cells, setting, dialect, warn);
    if (body) judgements.push({ citance: id, author, body });
  }
  return { citances: [...citances.values()], judgements, tac, notices: gathered(annotations.file, warnings) };
}
