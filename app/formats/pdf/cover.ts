import { folded } from '../../text/mend.ts';
import { ABSTRACT_LABEL, headingOf } from '../articles/headings.ts';
import { contentsOf } from './contents.ts';
import type { Line } from './lines.ts';
import type { PdfPage } from './runs.ts';
import { titleLines } from './title.ts';

/** What repositories and archives write on the sheet that they put in front of a paper. */
const COVER_WORDS =
  /to cite this (?:version|article)|citation for (?:the )?published|recommended citation|see discussions, stats|stable url|take ?down policy|terms (?:and conditions )?of use|general rights|downloaded from|repository|this is (?:an?|the) (?:author|accepted|peer.reviewed|pdf file)|document version|permanent link|powered by tcpdf/gi;
/** In characters. A first page of the paper itself has more. */
const MAX_COVER = 3200;

function isCover(sheet: readonly Line[], next: readonly Line[], height: number): boolean {
  const text = sheet.map((line) => line.text).join(' ');
  const hasText = sheet.some((line) => /^introduction$/i.test(headingOf(line.text).title));
  const title = text.length > MAX_COVER || hasText ? [] : titleLines(next, height);
  // A table of contents repeats the next page's heading, as a cover repeats its title.
  if (title.length === 0 || contentsOf(sheet).length > 0) return false;
  const letters = folded(title.map((line) => line.text).join(''));
  const isLarge = next.filter(({ size }) => size < 0.93 * title[0]!.size).length > next.length / 2;
  const hasAbstract = (lines: readonly Line[]): boolean => lines.some((line) => ABSTRACT_LABEL.test(line.text));
  const cues = text.match(COVER_WORDS)?.length ?? 0;
  const isRepeated = letters.length > 15 && folded(text).includes(letters);
  const opens = hasAbstract(next) && !hasAbstract(sheet);
  return isRepeated ? isLarge || opens || cues > 0 : cues > 0 && isLarge && (opens || cues > 2);
}

/** The page on which the paper itself begins, after any cover sheets. */
export function firstPageOf(lines: readonly Line[], pages: readonly PdfPage[]): number {
  const sheets = [...Map.groupBy(lines, ({ page }) => page)].slice(0, 3);
  const first = sheets.find(([, sheet], index) => {
    const [page, next] = sheets[index + 1] ?? [];
    return !next || !isCover(sheet, next, pages[page!]!.height);
  });
  return first?.[0] ?? 0;
}
