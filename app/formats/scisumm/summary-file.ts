import type { ReferenceSummary } from '../../model/summary.ts';
import { withUnixLines } from '../decode.ts';
import { squeezed, unescaped, withoutControls } from './escapes.ts';
import { hasSentences, sentenceElement, sentenceOf, tagsOf } from './markup.ts';

export type SummaryText = Pick<ReferenceSummary, 'text' | 'sids'>;

/** Without the blanks at the ends of lines, which editors add and drop unseen. */
export function tidyLines(text: string): string {
  const lines = withUnixLines(text).split('\n');
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
}

/** Tagged or plain, by content. Text between the elements is kept, as lines without a sid. */
export function readSummary(content: string): SummaryText {
  if (!hasSentences(content) && !/^\s*<(?:ABSTRACT|COMMUNITY)>/.test(content)) {
    return { text: tidyLines(content) };
  }
  const tags = [...tagsOf(content)];
  const loose = (text: string): { sid: null; text: string } => ({ sid: null, text: unescaped(text) });
  const lines = [
    loose(content.slice(0, tags[0]?.offset).replace(/^\s*<\?xml[^>]*>/, '')),
    ...tags.map((tag) => (tag.name === 'S' && tag.opens ? sentenceOf(tag) : loose(tag.after))),
  ]
    .map(({ sid, text }) => ({ sid, text: squeezed(text) }))
    .filter(({ text }) => text);
  return { text: lines.map(({ text }) => text).join('\n'), sids: lines.map(({ sid }) => sid) };
}

export function writeSummary({ text, sids }: SummaryText): string {
  // Plain text that happens to hold tags is written as elements too, or reading it back would strip them.
  if (!sids && !readSummary(text).sids) return `${tidyLines(text)}\n`;
  const lines = text.split('\n').map((line, index) => ({
    sid: sids?.[index] ?? null,
    ssid: '',
    text: squeezed(withoutControls(line)),
  }));
  return lines.flatMap((line) => (line.text ? `${sentenceElement(line)}\n` : [])).join('');
}
