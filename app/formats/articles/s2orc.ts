// The Semantic Scholar Open Research Corpus (Lo et al., 2020). Its first releases, doc2json and CORD-19 list paragraphs;
// the later data sets give one text with ranges over it. Both count offsets in code points.
import { z } from 'zod';
import type { Notice } from '../../model/refusal.ts';
import { Unreadable } from '../unreadable.ts';
import { extractedArticle, type Article, type ArticleSection, type Details, type Entry } from './article.ts';
import { headingOf } from './headings.ts';
import { identifiersText, statedIdentifiers } from './identifiers.ts';
import { linkedSentences, type Markup } from './linked-text.ts';
import { tableLines } from './marked-tables.ts';
import { tableSection } from './tables.ts';
import { parseXml, type Element } from './xml-tree.ts';

/** The releases differ in what they leave out or set to null, so anything else counts as absent. */
const word = z.union([z.string(), z.number().transform(String)]).catch('');
const listOf = <Item extends z.ZodType>(item: Item): z.ZodCatch<z.ZodArray<Item>> => z.array(item).catch([]);
const tableOf = <Item extends z.ZodType>(item: Item): z.ZodCatch<z.ZodRecord<z.ZodString, Item>> =>
  z.record(z.string(), item).catch({});
const offset = z.coerce.number().int().nonnegative();

const name = z.union([
  z.string(),
  z
    .object({ first: word, middle: listOf(word), last: word })
    .transform(({ first, middle, last }) => [first, ...middle, last].filter(Boolean).join(' ')),
]);
const ids = tableOf(z.union([z.array(word).transform(([first = '']) => first), word]));
const workSchema = z.object({
  title: word,
  authors: listOf(name),
  year: word,
  doi: word,
  pubmed_id: word,
  arxiv_id: word,
  other_ids: ids,
  identifiers: ids,
  externalids: ids,
});
const paragraphSchema = z.object({
  text: z.string(),
  section: word,
  sec_num: word,
  cite_spans: listOf(z.object({ start: offset, end: offset, ref_id: word })),
});
const parseSchema = z.object({
  abstract: listOf(paragraphSchema),
  body_text: z.array(paragraphSchema),
  back_matter: listOf(paragraphSchema),
  bib_entries: tableOf(workSchema.extend({ venue: word, raw_text: word })),
  ref_entries: tableOf(z.object({ type: word, type_str: word, text: word, html: word, content: word })),
});

const rangeSchema = z.object({ start: offset, end: offset, attributes: tableOf(word) });
/** Each list of ranges is itself JSON in a string. */
const ranges = z.preprocess((value) => (typeof value === 'string' ? parsed(value) : value), listOf(rangeSchema));
const annotatedSchema = z.object({ text: z.string(), annotations: tableOf(ranges) });

const recordSchema = workSchema.extend({
  paper_id: word,
  corpusid: word,
  metadata: workSchema.optional().catch(undefined),
  openaccessinfo: z.object({ externalids: ids, license: word }).optional().catch(undefined),
  pdf_parse: z.unknown().optional(),
  jats_parse: z.unknown().optional(),
  latex_parse: z.unknown().optional(),
  grobid_parse: z.unknown().optional(),
  content: annotatedSchema.optional().catch(undefined),
  body: annotatedSchema.optional().catch(undefined),
  bibliography: annotatedSchema.optional().catch(undefined),
});

type Parse = z.infer<typeof parseSchema>;
type Annotated = z.infer<typeof annotatedSchema>;

/** Undefined for what is not JSON. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function detailsOf(work: z.infer<typeof workSchema>, license?: string): Details {
  const stated = Object.entries({ ...work.other_ids, ...work.identifiers, ...work.externalids });
  const id = (pattern: RegExp): string | undefined => stated.find(([key, value]) => value && pattern.test(key))?.[1];
  return {
    title: work.title,
    authors: work.authors.filter(Boolean),
    year: work.year.slice(0, 4),
    ...statedIdentifiers({
      doi: work.doi || id(/^doi$/i),
      pmid: work.pubmed_id || id(/^(?:pmid|pubmed)$/i),
      arxiv: work.arxiv_id || id(/^arxiv$/i),
      license,
    }),
  };
}

/** Brings a text with ranges into the shape of the first releases. */
function parseOfRanges(body: Annotated, listed: Annotated): Parse & Pick<Details, 'title' | 'authors'> {
  const pieces = ({ text, annotations }: Annotated) => {
    const characters = [...text];
    return (kind: string) =>
      Object.entries(annotations)
        .flatMap(([key, own]) => (key.replace('_', '') === kind ? own : []))
        .map((range) => ({ ...range, text: characters.slice(range.start, range.end).join('') }));
  };
  const inBody = pieces(body);
  const [headings, citations] = [inBody('sectionheader'), inBody('bibref')];
  const paragraphs = (kind: string): Parse['body_text'] =>
    inBody(kind).map(({ start, end, text }) => {
      const heading = headings.findLast((other) => other.end <= start);
      const cite_spans = citations
        .filter((citation) => citation.start >= start && citation.end <= end)
        .map((citation) => ({
          start: citation.start - start,
          end: citation.end - start,
          ref_id: citation.attributes.ref_id ?? '',
        }));
      return { text, section: heading?.text ?? '', sec_num: heading?.attributes.n ?? '', cite_spans };
    });
  const entries = pieces(listed)('bibentry').map(
    ({ text, attributes }, index) =>
      [
        attributes.id ?? String(index),
        { ...workSchema.parse({ doi: attributes.doi }), venue: '', raw_text: text },
      ] as const,
  );
  const captions = inBody('figurecaption').map(
    ({ text }, index) => [index, { type: 'figure', type_str: '', text, html: '', content: '' }] as const,
  );
  return {
    title: inBody('title')[0]?.text ?? '',
    authors: [
      ...new Set(
        inBody('author').map(({ text }) =>
          text
            .split('\n')[0]!
            .replace(/\S+@\S+/, '')
            .trim(),
        ),
      ),
    ],
    abstract: paragraphs('abstract'),
    body_text: paragraphs('paragraph'),
    back_matter: [],
    bib_entries: Object.fromEntries(entries),
    ref_entries: Object.fromEntries(captions),
  };
}

function elementOf({ text, cite_spans }: Pick<Parse['body_text'][number], 'text' | 'cite_spans'>): Element {
  const characters = [...text];
  const children: Element['children'] = [];
  let at = 0;
  for (const { start, end, ref_id } of cite_spans.toSorted((a, b) => a.start - b.start)) {
    if (start < at || end <= start) continue;
    const marker = characters.slice(start, end).join('');
    children.push(characters.slice(at, start).join(''), { name: 'cite', attributes: { ref_id }, children: [marker] });
    at = end;
  }
  return { name: 'p', attributes: {}, children: [...children, characters.slice(at).join('')] };
}

function articleOf(file: string, details: Details, parse: Parse): Article {
  const places = new Map(Object.keys(parse.bib_entries).map((key, index) => [key, index]));
  const markup: Markup = {
    skipped: new Set(),
    apart: new Set(),
    cited: ({ name: element, attributes }) =>
      element === 'cite' ? [places.get(attributes.ref_id!) ?? []].flat() : null,
  };
  const sentencesOf = (
    text: string,
    cite_spans: Parse['body_text'][number]['cite_spans'] = [],
  ): ArticleSection['sentences'] => linkedSentences(elementOf({ text, cite_spans }), markup);
  const sections: ArticleSection[] = [
    {
      kind: 'abstract',
      number: '',
      title: 'Abstract',
      sentences: parse.abstract.flatMap(({ text, cite_spans }) => sentencesOf(text, cite_spans)),
    },
  ];
  let current: string | undefined;
  for (const { section, sec_num, text, cite_spans } of [...parse.body_text, ...parse.back_matter]) {
    const { number, title } = headingOf(section);
    if (section !== current)
      sections.push({ kind: 'body', number: sec_num.replace(/\.$/, '') || number, title, sentences: [] });
    current = section;
    sections.at(-1)!.sentences.push(...sentencesOf(text, cite_spans));
  }
  const floats = Object.values(parse.ref_entries);
  const ofType = (wanted: string): typeof floats =>
    floats.filter(({ type, type_str }) => (type || type_str) === wanted);
  for (const [title, type] of [
    ['Footnotes', 'footnote'],
    ['Captions', 'figure'],
  ] as const) {
    sections.push({
      kind: 'body',
      number: '',
      title,
      sentences: ofType(type).flatMap(({ text }) => sentencesOf(text)),
    });
  }
  for (const { text, html, content } of ofType('table')) {
    sections.push(
      tableSection(
        /^Table/.test(text) ? text : '',
        sentencesOf(text),
        tableLines(parseXml(file, html || content).root, markup),
      ),
    );
  }
  const bibliography = Object.values(parse.bib_entries).map((entry): Entry => {
    const { authors, year, title, ...identifiers } = detailsOf(entry);
    const parts = title ? [authors.join(', '), year, title, entry.venue] : [entry.raw_text];
    return { label: '', text: [...parts, identifiersText(identifiers)].filter(Boolean).join('. ') };
  });
  return extractedArticle(details, sections, bibliography);
}

function readRecord(file: string, value: unknown): Article | null {
  const record = recordSchema.safeParse(value).data;
  if (!record) return null;
  const { metadata, openaccessinfo: access, content, body = content, bibliography = content } = record;
  const details = detailsOf(
    { ...(metadata?.title ? metadata : record), externalids: { ...record.externalids, ...access?.externalids } },
    access?.license,
  );
  const ownId = record.paper_id || record.corpusid;
  if (body) {
    const { title, authors, ...parse } = parseOfRanges(body, bibliography ?? body);
    const named = {
      ...details,
      title: details.title || title,
      authors: details.authors.length > 0 ? details.authors : authors,
    };
    return { ...articleOf(file, named, parse), ownId };
  }
  const parses = [record.jats_parse, record.pdf_parse, record.grobid_parse, record.latex_parse, value];
  const parse = parses.map((one) => parseSchema.safeParse(one).data).find((one) => one?.body_text.length);
  return parse ? { ...articleOf(file, details, parse), ownId } : null;
}

/** Reads one record, a list of them, or one on each line. */
export function readS2orc(file: string, text: string): { articles: Article[]; notices: Notice[] } {
  const whole = parsed(text);
  const records =
    whole === undefined
      ? text
          .split('\n')
          .flatMap((line, index) => (line.trim() ? { value: parsed(line), place: `line ${index + 1}` } : []))
      : [whole].flat().map((value: unknown, index) => ({ value, place: `record ${index + 1}` }));
  const notices: Notice[] = [];
  const articles = records.flatMap(({ value, place }) => {
    const article = readRecord(file, value);
    const message = 'this is no S2ORC record with a full text, so it was left out. Get the record again.';
    if (!article) notices.push({ level: 'refused', file, place, message });
    return article ?? [];
  });
  if (articles.length > 0) return { articles, notices };
  const cause =
    records[0]?.value === undefined ? 'the JSON is damaged or incomplete' : 'it is JSON, but holds no full text';
  throw new Unreadable(file, '', `${cause}. Use an S2ORC record that has the paper's body.`);
}
