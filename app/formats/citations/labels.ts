import { folded } from '../../text/mend.ts';
import { DASHES, lowered } from '../../text/superscripts.ts';
import { citedNumbers } from '../articles/numbers.ts';

const NUMBER = String.raw`\d{1,3}(?:[a-z](?:[,${DASHES}] ?[a-z]){0,6}(?!\p{L}))?`;
const LIST = String.raw`${NUMBER}(?:(?: ?[,;，${DASHES}]{1,2} ?|,? (?:and|&|to) | )${NUMBER}){0,40}`;
const RAISED = '[⁰¹²³⁴-⁹]{1,3}(?:[a-h](?!\\p{L}))?';
const LEAD_IN = String.raw`(?:(?:[Ss]ee(?: also)?|e\.g\.|cf\.|[Rr]efs?\.?|reviewed in),? ){0,2}`;

const BRACKETS = new RegExp(
  // "[3]–[7]" is one range, and "[3, p. 12]" cites only 3.
  String.raw`[\[［] ?${LEAD_IN}${LIST}(?: ?\] ?[${DASHES}]{1,2} ?\[${LIST}){0,5}(?=(?:[,:] ?[\p{L}§][^\]]{0,30})? ?[\]］])[\]］]?`,
  'gu',
);
const SUPERSCRIPTS = new RegExp(
  String.raw`(?<=\S ?)(?<![⁰¹²³⁴-⁹])${RAISED}(?: ?[,;${DASHES}] ?${RAISED}){0,40}|\b[Rr]efs?\.? ?${LIST}|(?<=\p{Ll}{3}[.,;])\d{1,3}(?:[,${DASHES}]\d{1,3}){0,30}(?= |$)`,
  'gu',
);
const PARENTHESES = new RegExp(
  String.raw`(?<!(?:[Ee]q\w{0,7}|[Ee]xamples?|[Ff]ormula|\bin)\.? ?|^|\p{L})\(${LEAD_IN}${LIST}\)`,
  'gu',
);

const UNIT = String.raw`(?:[kcdmnµμ]?m|ft|mi|yd|Å|[kM]?pc|[kMGT]?eV|Hz|sec|sin|cos|tan|log|ln|sp|chi|eta|[mµμ]?s)`;
/** What an exponent stands on, whatever its size: a number, an operator, or the sign of "s⁻¹". */
const BASE = /(?:(?<![\p{L}\d.-])(?!(?:19|20)\d\d ?$)\d+(?:\.\d+)? ?|[=+×·/^_([−–-] ?|[⁰¹²³⁴-⁹]\.)$/u;
/** What is squared or cubed: a variable, a unit, or a bracket with a sum in it. */
const SQUARED = new RegExp(
  String.raw`(?:(?<![\p{L}'’-])(?:\p{L}|${UNIT}|(?<=\d )\p{L}{2,3}|\p{Lu}?\p{sc=Greek})|\([^()]*[=+−×/][^()]*\)|[|‖]) ?$`,
  'u',
);
const ISOTOPE =
  /^(?:² ?H|³ ?He?|¹[134] ?C|¹[35] ?N|¹[78] ?O|¹[89] ?F|³[123] ?P|³[45] ?S|¹ ?H|¹(?:²[35]|³¹) ?I)(?!\p{L})/u;

/** Older papers put the mass after the element. */
const NUCLIDE = /(?<!\p{L})(?:C¹[34]|N¹⁵|O¹⁸|P³²|S³⁵|He[³⁴])$/u;

/** Exponents, isotopes and charges are raised as citations are. */
function isRaisedCitation(marker: string, before: string, after: string): boolean {
  if (!/^[⁰¹²³⁴-⁹]/.test(marker)) return !/\b(?:Figs?|Eqs?|Tab|Sec|[Vv]ol|[Nn]os?)\.$/.test(before);
  const afterStop = /[.,;:]$/.test(before);
  if (/^\p{L}/u.test(after) && !(afterStop && /^\p{Lu}\p{Ll}{2}/u.test(after))) return false;
  if (/^[+⁺]|^[−⁻](?!\p{L})|^ ?[=<>≈≤≥]/u.test(after) || (/[ ([]$/.test(before) && ISOTOPE.test(marker + after)))
    return false;
  if (/(?<![\p{L}'’])(?:[b-z]|\p{sc=Greek})$/u.test(before) || NUCLIDE.test(before.slice(-3) + marker)) return false;
  return !BASE.test(before) && !(/^[²³⁴]$/.test(marker) && SQUARED.test(before));
}

function markersIn(sentence: string, style: RegExp): string[] {
  if (style !== SUPERSCRIPTS) return sentence.match(style) ?? [];
  return [...sentence.matchAll(style)].flatMap(({ 0: marker, index }) => {
    const end = index + marker.length;
    return isRaisedCitation(marker, sentence.slice(Math.max(0, index - 30), index), sentence.slice(end, end + 6))
      ? marker
      : [];
  });
}

/**
 * The numbered markers of each sentence. A paper keeps to one style, and the others would find footnotes and equations,
 * so the style that cites the most different entries wins. All but brackets must cite a good part of the list.
 */
export function numberedMarkers(sentences: readonly string[], entries: number): string[][] {
  const readings = [BRACKETS, SUPERSCRIPTS, PARENTHESES].map((style) => {
    // No entry is numbered 0, so "[0, 1]" is an interval.
    const markers = sentences.map((text) =>
      markersIn(text, style).filter((marker) => !citedNumbers(marker).includes(0)),
    );
    const { size } = new Set(
      markers
        .flat()
        .flatMap(citedNumbers)
        .filter((number) => number <= entries),
    );
    return { markers, merit: style === BRACKETS ? 2 * size : size >= entries / 4 ? size : 0 };
  });
  return readings.reduce((best, reading) => (reading.merit > best.merit ? reading : best)).markers;
}

/** Whether a marker leaves room for one part of an entry that lists several works: "[2]" and "[2a–c]" do for b. */
export function allowsPart(marker: string, label: string, part: string): boolean {
  const own = [...lowered(marker).matchAll(/(\d+)((?:[a-z](?!\p{L})[^\p{L}\d\]]{0,2})*)/gu)].filter(
    ([, number]) => number === label,
  );
  const names = (letters: string): boolean =>
    letters.includes(part) ||
    [...letters.matchAll(/([a-z])[^a-z, ]([a-z])/g)].some(([, from, to]) => from! < part && part < to!);
  return part === '' || own.length === 0 || own.some(([, , letters]) => !letters || names(letters));
}

/** The marker in a sentence that holds a label such as "Kogure 90" or "LR08". */
export function namedMarker(sentence: string, label: string): string | undefined {
  const wanted = folded(label);
  const holdsLabel = (marker: string): boolean =>
    folded(marker) === wanted || marker.split(/[,;]/).some((part) => folded(part) === wanted);
  return wanted === '' ? undefined : sentence.match(/\[[^[\]]{1,200}\]/g)?.find(holdsLabel);
}
