/** A stretch of upright text in one font. Lengths are in points, from the top left of the page as it is displayed. */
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
}

export const isInked = (run: Run): boolean => run.text.trim() !== '';
