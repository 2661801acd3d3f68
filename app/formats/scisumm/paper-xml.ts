import { buildPaper, textOf, type Paper, type PaperDraft, type Section, type Sentence } from '../../model/paper.ts';
import type { Notice } from '../../model/refusal.ts';
import { checkLimit } from '../limits.ts';
import { Unreadable } from '../unreadable.ts';
import { escapedXml, squeezed, unescaped, withoutControls } from './escapes.ts';
import { attribute, sentenceElement, sentenceOf, tagsOf, type MarkedSentence, type Tag } from './markup.ts';

export class WithoutSentences extends Unreadable {
  constructor(file: string) {
    super(file, '', 'it has no sentences. A paper needs <S sid="…"> elements; get a complete copy.');
  }
}

/** Drops comments and turns CDATA into escaped text. One that never ends runs to the end of the file. */
function withoutAsides(xml: string): string {
  return xml.replace(/<!--[^]*?(?:-->|$)|<!\[CDATA\[([^]*?)(?:\]\]>|$)/g, (aside, data?: string) =>
    data === undefined ? aside.replace(/[^\r\n]/g, '') : escapedXml(data),
  );
}

/** A subsection's heading is usually the element's text, such as "6.2 Evaluation." */
function sectionOf(tag: Tag): Section {
  if (tag.name === 'ABSTRACT') return { kind: 'abstract', number: '', title: 'Abstract' };
  const heading = tag.name === 'SUBSECTION' ? squeezed(unescaped(tag.after)) : '';
  const number = /^\d[\d.]*/.exec(heading)?.[0] ?? '';
  return {
    kind: 'body',
    number: attribute(tag, 'number') || number,
    title: attribute(tag, 'title') || heading.slice(number.length).trim(),
  };
}

/** The offset at which the elements first fail to nest; null if they never do. */
function firstMismatch(file: string, tags: Tag[]): number | null {
  const open: Tag[] = [];
  for (const tag of tags) {
    if (tag.opens && open.at(-1)?.name === 'S') return tag.offset;
    if (tag.opens) checkLimit(file, 'nesting', open.push(tag));
    if (tag.closes && open.pop()?.name !== tag.name) return tag.offset;
  }
  return open.at(-1)?.offset ?? null;
}

/** Reads a paper in the corpus's XML, well-formed or not. Sentences keep their numbers. */
export function readPaperXml(file: string, text: string, work: string): { paper: Paper; notices: Notice[] } {
  const xml = withoutAsides(text);
  const tags: Tag[] = [];
  const sections: PaperDraft['sections'] = [];
  const sids = new Set<number>();
  const repeated: Tag[] = [];
  const unnumbered: Tag[] = [];
  let next: Section | null = null;
  let count = 0;
  for (const tag of tagsOf(xml)) {
    // Sections and end tags count a little, so that a file of nothing else also meets the limit.
    checkLimit(file, 'sentences', Math.max(count, tags.push(tag) / 4));
    if (!tag.opens || tag.name === 'PAPER') continue;
    if (tag.name !== 'S') {
      next = sectionOf(tag);
      continue;
    }
    const sentence = sentenceOf(tag);
    if (count++ === 0 && !next && sentence.sid === 0) next = { kind: 'title', number: '', title: '' };
    else if (!next && (sections.at(-1)?.kind ?? 'title') === 'title') next = { kind: 'body', number: '', title: '' };
    if (next) sections.push({ ...next, sentences: [] });
    next = null;

    const sid = sentence.sid !== null && sids.has(sentence.sid) ? null : sentence.sid;
    if (sid !== null) sids.add(sid);
    else (sentence.sid === null ? unnumbered : repeated).push(tag);
    // Only a reference can have brought back blanks that were squeezed.
    const plain = tag.after.includes('&') ? squeezed(sentence.text) : sentence.text;
    sections.at(-1)!.sentences.push({ sid, ssid: sentence.ssid, text: plain });
  }
  checkLimit(file, 'sentences', count);
  if (!sections.some(({ sentences }) => sentences.some((sentence) => sentence.text))) {
    throw new WithoutSentences(file);
  }

  const notices: Notice[] = [];
  const note = (offset: number | null | undefined, message: string): void => {
    if (typeof offset !== 'number') return;
    notices.push({ level: 'repaired', file, place: `line ${xml.slice(0, offset).split(/\r\n?|\n/).length}`, message });
  };
  note(firstMismatch(file, tags), 'an element is unclosed or mismatched. The sentences were read all the same.');
  note(unnumbered[0]?.offset, `sentences without a sid (${unnumbered.length}) are shown, but cannot be picked.`);
  note(repeated[0]?.offset, `duplicate sids (${repeated.length}): the first sentence with each keeps it.`);
  return { paper: buildPaper({ work, origin: 'corpus', sections }), notices };
}

/** A sentence as every export writes it. */
export function markedSentence(paper: Paper, sentence: Sentence): MarkedSentence {
  return { sid: sentence.sid, ssid: sentence.ssid, text: squeezed(withoutControls(textOf(paper, sentence))) };
}

/** Always well-formed. */
export function writePaperXml(paper: Paper): string {
  const parts: { section: number; lines: string[] }[] = [];
  for (const sentence of paper.sentences) {
    if (parts.at(-1)?.section !== sentence.section) parts.push({ section: sentence.section, lines: [] });
    parts.at(-1)!.lines.push(sentenceElement(markedSentence(paper, sentence)));
  }
  const lines = parts.flatMap(({ section, lines }, index) => {
    const { kind, title, number } = paper.sections[section]!;
    if (kind === 'title' && index === 0 && lines.length === 1 && paper.sentences[0]?.sid === 0) return lines;
    const indented = lines.map((line) => `  ${line}`);
    if (kind === 'abstract') return ['<ABSTRACT>', ...indented, '</ABSTRACT>'];
    const [heading, numbered] = [title, number].map((value) => escapedXml(squeezed(withoutControls(value))));
    return [`<SECTION title="${heading}" number="${numbered}">`, ...indented, '</SECTION>'];
  });
  return `<PAPER>\n${lines.map((line) => `  ${line}\n`).join('')}</PAPER>\n`;
}

/** Whether two editions read the same in this format, as a paper and its own export do. */
export function sameInXml(a: Paper, b: Paper): boolean {
  return a.id === b.id || writePaperXml(a) === writePaperXml(b);
}
