import { z } from 'zod';
import { bytesId } from './identity.ts';

const offset = z.int().nonnegative();

/** Half-open UTF-16 offsets into `Paper.text`. A span may be part of a sentence. */
export const spanSchema = z.object({ start: offset, end: offset });
export type Span = z.infer<typeof spanSchema>;

export const CELL_BREAK = ' | ';

const sentenceSchema = z.object({
  start: offset,
  end: offset,
  /** The number that the sentence came with. One without cannot be picked, because no export could name it. */
  sid: offset.nullable(),
  /** Its number within the section, as written. */
  ssid: z.string(),
  /** An index into `Paper.sections`. */
  section: offset,
  /** Set on the lines of a table, whose cells `CELL_BREAK` divides. Each table is a section that opens with its caption. */
  table: z.enum(['header', 'row']).optional(),
  /** Set where the reader of a PDF may have lost words of it, or let others in. */
  unsure: z.literal(true).optional(),
});
export type Sentence = z.infer<typeof sentenceSchema>;

const sectionSchema = z.object({
  kind: z.enum(['title', 'abstract', 'body']),
  number: z.string(),
  title: z.string(),
});
export type Section = z.infer<typeof sectionSchema>;

/** What names a work outside the project, and the terms of its use. Each is absent where the source does not state it. */
const identifiersSchema = z.object({
  /** Bare and in lower case, as "10.1000/xyz". */
  doi: z.string().min(1).optional(),
  pmid: z.string().min(1).optional(),
  /** Without its version, as "1706.03762". */
  arxiv: z.string().min(1).optional(),
  /** An address or a short name. */
  license: z.string().min(1).optional(),
});
export type Identifiers = z.infer<typeof identifiersSchema>;

/** Those that are stated, always in one order. */
export function identifiersOf(source: Identifiers): Identifiers {
  return Object.fromEntries(
    identifiersSchema.keyof().options.flatMap((key) => (source[key] ? [[key, source[key]]] : [])),
  );
}

/** One edition of a work. It never changes: a repair makes another edition. Sentences are in text order. */
export const paperSchema = z
  .object({
    id: z.string(),
    work: z.string().min(1),
    title: z.string(),
    /** Full names, where the source gave them. */
    authors: z.array(z.string()),
    year: z.string(),
    ...identifiersSchema.shape,
    /** Sentence numbers from a corpus are fixed; those that we extracted may be repaired. */
    origin: z.enum(['corpus', 'extracted']),
    text: z.string(),
    sentences: z.array(sentenceSchema),
    sections: z.array(sectionSchema),
  })
  .refine(
    ({ text, sentences, sections }) =>
      sentences.every(
        ({ start, end, section }, index) =>
          start >= (sentences[index - 1]?.end ?? 0) && start <= end && end <= text.length && section < sections.length,
      ),
    'sentences must lie in the text, in order',
  );
export type Paper = z.infer<typeof paperSchema>;

/** Gives a paper the id that its content determines. What is optional counts only where it is present. */
export function sealPaper(content: Omit<Paper, 'id'>): Paper {
  const { work, title, authors, year, origin, text, sentences, sections } = content;
  const layout = sentences.map(({ start, end, sid, ssid, section, table, unsure }) =>
    table || unsure ? [start, end, sid, ssid, section, table ?? '', unsure ?? false] : [start, end, sid, ssid, section],
  );
  const outline = sections.map((section) => [section.kind, section.number, section.title]);
  const identifiers = identifiersOf(content);
  const sealed = [work, title, authors, year, origin, text, layout, outline, ...Object.entries(identifiers)];
  const id = bytesId(new TextEncoder().encode(JSON.stringify(sealed)));
  return { id, work, title, authors, year, ...identifiers, origin, text, sentences, sections };
}

export interface PaperDraft
  extends Pick<Paper, 'work' | 'origin'>, Partial<Pick<Paper, 'title' | 'authors' | 'year'>>, Identifiers {
  sections: (Section & { sentences: (Pick<Sentence, 'sid' | 'ssid' | 'table' | 'unsure'> & { text: string })[] })[];
}

/** Lays sentences out as one text, a sentence a line. The title defaults to the text of the title section. */
export function buildPaper(draft: PaperDraft): Paper {
  const { work, origin, title, authors = [], year = '', sections } = draft;
  let text = '';
  const sentences = sections.flatMap((part, section) =>
    part.sentences.map(({ sid, ssid, table, unsure, text: own }) => {
      const start = text.length;
      text += `${own}\n`;
      return { start, end: text.length - 1, sid, ssid, section, ...(table && { table }), ...(unsure && { unsure }) };
    }),
  );
  return sealPaper({
    work,
    title: title ?? sections.find((section) => section.kind === 'title')?.sentences[0]?.text ?? '',
    authors,
    year,
    ...identifiersOf(draft),
    origin,
    text,
    sentences,
    sections: sections.map(({ sentences: _, ...section }) => section),
  });
}

export function textOf(paper: Pick<Paper, 'text'>, span: Span): string {
  return paper.text.slice(span.start, span.end);
}
