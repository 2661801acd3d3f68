import { folded } from '../../text/mend.ts';
import { lowered } from '../../text/superscripts.ts';

const LIST = String.raw`\d{1,3}(?: ?[,;–−‒—-]{1,2} ?\d{1,3}){0,30}`;
const RAISED = '[⁰¹²³⁴-⁹]{1,3}';

/** The ways to cite by number. A paper keeps to one, and the others then find footnotes, exponents and equations. */
const STYLES = [
  // "[3]–[7]" is one range, and "[3, p. 12]" cites only 3.
  new RegExp(String.raw`\[ ?${LIST}(?: ?\] ?[–-] ?\[${LIST}){0,5}(?=(?:[,:] ?\p{L}[^\]]{0,20})? ?\])\]?`, 'gu'),
  new RegExp(
    String.raw`(?<=\p{L}{3} ?|[\p{L}\d)\]’”"%][.,;:)] ?|\p{Lu}\d? ?)${RAISED}(?:[,–−-] ?${RAISED}){0,30}|\b[Rr]efs?\.? ?${LIST}`,
    'gu',
  ),
  new RegExp(String.raw`(?<!(?:[Ee]q\w{0,7}|[Ee]xamples?|[Ff]ormula|\bin)\.? ?|^|\p{L})\(${LIST}\)`, 'gu'),
];

/** The numbers in "[2, 4–6]". */
export function citedNumbers(marker: string): number[] {
  const ranges = lowered(marker).matchAll(/(\d{1,4})(?:[\])]? ?[–−‒—-]{1,2} ?[[(]?(\d{1,4}))?/g);
  return [...ranges].flatMap(([, from, to = from]) =>
    Array.from({ length: Math.max(Number(to) - Number(from), 0) + 1 }, (_, step) => Number(from) + step),
  );
}

/** The style that cites the most different entries. All but brackets must cite a good part of the list to be believed. */
function styleOf(sentences: readonly string[], entries: number): RegExp {
  const coverage = STYLES.map((style) => {
    const cited = sentences.flatMap((sentence) => sentence.match(style) ?? []).flatMap(citedNumbers);
    return new Set(cited.filter((number) => number >= 1 && number <= entries)).size;
  });
  const believed = coverage.map((count, style) => (style === 0 ? 2 * count : count >= entries / 4 ? count : 0));
  return STYLES[believed.indexOf(Math.max(...believed))]!;
}

/** Makes a function that finds, in a sentence, the marker that holds a label such as "12", "Kogure 90" or "LR08". */
export function labelFinder(
  label: string,
  sentences: readonly string[],
  entries: number,
): (sentence: string) => string | null {
  if (/^\d+$/.test(label)) {
    const style = styleOf(sentences, Math.max(entries, Number(label)));
    // No entry is numbered 0, so "[0, 1]" is an interval.
    const cites = (numbers: number[]): boolean => numbers.includes(Number(label)) && !numbers.includes(0);
    return (sentence) => sentence.match(style)?.find((marker) => cites(citedNumbers(marker))) ?? null;
  }
  const wanted = folded(label);
  const holdsLabel = (marker: string): boolean =>
    folded(marker) === wanted || marker.split(/[,;]/).some((part) => folded(part) === wanted);
  return (sentence) => (wanted === '' ? null : (sentence.match(/\[[^[\]]{1,200}\]/g)?.find(holdsLabel) ?? null));
}
