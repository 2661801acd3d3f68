/** A stretch of upright text in one font. Lengths are in points, from the top left of the page when its text is upright. */
export interface Run {
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  width: number;
  size: number;
  /** Equal for runs in the same font. */
  font: string;
}

/** What pdf.js finds on a page, in the order in which the file draws it. */
export interface PdfPage {
  width: number;
  height: number;
  runs: Run[];
  /** How many quarter turns, clockwise, the displayed page needs for its text to be upright. */
  turns: number;
  /** Text that runs another way, such as arXiv's stamp in the margin. */
  sideways: string;
}

export const BLANK_PAGE: PdfPage = { width: 1, height: 1, runs: [], turns: 0, sideways: '' };

export const isInked = (run: Run): boolean => run.text.trim() !== '';
