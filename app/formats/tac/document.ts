import { sealPaper, type Paper, type Section, type Span } from '../../model/paper.ts';
import type { Source } from '../../model/rows.ts';
import { splitSentences } from '../../text/sentences.ts';
import { checkLimit } from '../limits.ts';
import { squeezed } from '../scisumm/escapes.ts';
import { Unreadable } from '../unreadable.ts';

/** A first line that is longer is a paragraph, not a title. */
const MAX_TITLE_LENGTH = 300;

/** Texts that are wrapped have no line this long; in the others, every line end also ends a sentence. */
const MIN_PARAGRAPH_LENGTH = 200;

function sentencesOfDocument(text: string): Span[] {
  const lines = [...text.matchAll(/[^\r\n]+/g)];
  const wrapped = lines.every(([line]) => line.length < MIN_PARAGRAPH_LENGTH);
  // In a wrapped text, only a heading's line stands alone: it has no stop, and a capital follows it.
  const first = lines[0];
  const cut = first && /^\s*\p{Lu}/u.test(lines[1]?.[0] ?? '') ? first.index + first[0].length : 0;
  const blocks = wrapped
    ? [
        { index: 0, 0: text.slice(0, cut) },
        { index: cut, 0: text.slice(cut) },
      ]
    : lines;
  return blocks.flatMap(({ 0: block, index }) =>
    splitSentences(block).map(({ start, end }) => ({ start: start + index, end: end + index })),
  );
}

/** A paper whose offsets are the document's own: each line break within a sentence becomes one blank. */
export function paperOfDocument(file: string, document: string, work: string): Paper {
  const spans = sentencesOfDocument(document);
  checkLimit(file, 'sentences', spans.length);
  const [first] = spans;
  if (!first) throw new Unreadable(file, '', 'it has no text. Get a complete copy.');
  const pieces = spans.flatMap(({ start, end }, index) => [
    document.slice(start, end).replace(/[\r\n]/g, ' '),
    document.slice(end, spans[index + 1]?.start),
  ]);
  const titled = first.end - first.start <= MAX_TITLE_LENGTH && /^[^\S\r\n]*[\r\n]/.test(pieces[1]!);
  const body: Section = { kind: 'body', number: '', title: '' };
  return sealPaper({
    work,
    title: titled ? squeezed(pieces[0]!) : '',
    authors: [],
    year: '',
    origin: 'extracted',
    text: document.slice(0, first.start) + pieces.join(''),
    sentences: spans.map((span, index) => {
      const sid = titled ? index : index + 1;
      return { ...span, sid, ssid: sid === 0 ? '' : String(sid), section: titled && sid > 0 ? 1 : 0 };
    }),
    sections: titled ? [{ ...body, kind: 'title' }, body] : [body],
  });
}

export const documentId = (paper: Paper): string => `text-of-${paper.id}`;

/** Keeps a document's line breaks, so that an export gives the same text back. */
export function documentSource(paper: Paper, document: string): Source {
  return { id: documentId(paper), name: `${paper.work}.txt`, path: null, bytes: new TextEncoder().encode(document) };
}

/** The text that TAC's offsets count into. */
export function documentOf(paper: Paper, source: Source | null | undefined): string {
  return source?.bytes ? new TextDecoder('utf-8', { ignoreBOM: true }).decode(source.bytes) : paper.text;
}
