import type { SummaryFormat } from '../../model/summary.ts';
import { summaryHtml } from './html.ts';
import { summaryMarkdown } from './markdown.ts';
import type { SummaryPage } from './page.ts';

const WRITERS: Record<SummaryFormat, (page: SummaryPage) => string> = {
  /** The shared task's Task 2: a sentence a line, and nothing else. */
  txt: ({ lines }) => lines.map(({ text }) => `${text}\n`).join(''),
  md: summaryMarkdown,
  html: summaryHtml,
};

export function exportSummary(page: SummaryPage, format: SummaryFormat): string {
  return WRITERS[format](page);
}
