import { z } from 'zod';
import { bytesId } from './identity.ts';

const offset = z.int().nonnegative();

/** Half-open UTF-16 offsets into `Paper.text`. A span may be part of a sentence. */
export const spanSchema = z.object({ start: offset, end: offset });
export type Span = z.infer<typeof spanSchema>;

const sentenceSchema = z.object({
  start: offset,
  end: offset,
  /** The number that the sentence came with. One without cannot be picked, because no export could name it. */
  sid: offset.nullable(),
  /** Its number within the section, as written. */
  ssid: z.string(),
  /** An index into `Paper.sections`. */
  section: offset,
});
export type Sentence = z.infer<typeof sentenceSchema>;

const sectionSchema = z.object({
  kind: z.enum(['title', 'abstract', 'body']),
  number: z.string(),
  title: z.string(),
});
export type Section = z.infer<typeof sectionSchema>;

/** One edition of a work. It never changes: a repair makes another edition. Sentences are in text order. */
export const paperSchema = z
  .object({
    id: z.string(),
    work: z.string().min(1),
    title: z.string(),
    /** Full names, where the source gave them. */
    authors: z.array(z.string()),
    year: z.string(),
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

/** Gives a paper the id that its content determines. */
export function sealPaper(content: Omit<Paper, 'id'>): Paper {
  const { work, title, authors, year, origin, text, sentences, sections } = content;
  const layout = sentences.map(({ start, end, sid, ssid, section }) => [start, end, sid, ssid, section]);
  const outline = sections.map((section) => [section.kind, section.number, section.title]);
  const bytes = new TextEncoder().encode(JSON.stringify([work, title, authors, year, origin, text, layout, outline]));
  return { id: bytesId(bytes), work, title, authors, year, origin, text, sentences, sections };
}

export interface PaperDraft extends Pick<Paper, 'work' | 'origin'>, Partial<Pick<Paper, 'title' | 'authors' | 'year'>> {
  sections: (Section & { sentences: { sid: number | null; ssid: string; text: string }[] })[];
}

/** Lays sentences out as one text, a sentence a line. The title defaults to the text of the title section. */
export function buildPaper({ work, origin, title, authors = [], year = '', sections }: PaperDraft): Paper {
  let text = '';
  const sentences = sections.flatMap((part, section) =>
    part.sentences.map((sentence) => {
      const start = text.length;
      text += `${sentence.text}\n`;
      return { start, end: text.length - 1, sid: sentence.sid, ssid: sentence.ssid, section };
    }),
  );
  return sealPaper({
    work,
    title: title ?? sections.find((section) => section.kind === 'title')?.sentences[0]?.text ?? '',
    authors,
    year,
    origin,
    text,
    sentences,
    sections: sections.map(({ sentences: _, ...section }) => section),
  });
}

export function textOf(paper: Pick<Paper, 'text'>, span: Span): string {
  return paper.text.slice(span.start, span.end);
}
