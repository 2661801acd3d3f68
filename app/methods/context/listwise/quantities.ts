import type { AnalysedText } from '../../../text/analysis.ts';

const FIGURE = /\d ?%|\d[.·]\d/;
const QUANTITY =
  /(?<![\d.·])\d{1,9}(?:[.·]\d{1,9})? ?-?(?:%|(?:fold|times|days?|weeks?|months?|years?|h|hours?|min|[mµμnk]?[glLMm])\b)/g;

/** Whether the text reports a percentage or a decimal number. */
export const givesFigure = ({ text }: AnalysedText): boolean => FIGURE.test(text);

/** Numbers with their units, spelt so that "14 days" and "14-day" are the same. */
export function quantitiesOf({ text }: AnalysedText): string[] {
  return (text.match(QUANTITY) ?? []).map((found) =>
    found
      .replace(/[ -]|s$/g, '')
      .replace('·', '.')
      .replace('µ', 'μ'),
  );
}
