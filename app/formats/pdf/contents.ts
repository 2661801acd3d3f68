import type { Line } from './lines.ts';

const HEADING = /^(?:table of )?contents$/i;
const ENDS_IN_PAGE = /(?:\t|\. ?\. ?)\d{1,3}$/;
/** A long heading takes so many lines before the one with its page. */
const MAX_WRAPPED = 2;

/** The lines of a table of contents, with its heading. */
export function contentsOf(lines: readonly Line[]): Line[] {
  const start = lines.findIndex(({ text }) => HEADING.test(text));
  if (start < 0) return [];
  let last = start;
  for (let at = start + 1; at < lines.length && at <= last + 1 + MAX_WRAPPED; at++) {
    if (ENDS_IN_PAGE.test(lines[at]!.text)) last = at;
  }
  return last > start + 2 ? lines.slice(start, last + 1) : [];
}
