import { commonest } from '../../text/commonest.ts';
import { joinLines, type Vocabulary } from '../../text/mend.ts';
import { namesIn } from '../articles/authors.ts';
import { isUsualHeading } from '../articles/headings.ts';
import { dropFrom, isProse, type Line } from './lines.ts';
import { isInked } from './runs.ts';

const BANNER =
  /^(?:the )?(?:\p{L}+\s)?(?:journal of|proceedings|transactions on)\b|\b(?:vol(?:ume|\.) ?\d|open access|www\.|https?:)|^arxiv|^(?:(?:original|research|review|regular|full length) (?:article|paper|research)|(?:accepted|author) manuscript|(?:hhs|nih) public access|article in press|technical report)$/iu;
/** Names are not set larger than this, in points, so two such lines belong together even if they are far apart. */
const DISPLAY_SIZE = 14;
/** Small capitals are this share of the height of the large ones. */
const SMALL_CAPITALS = 0.8;

const isAllCapitals = (text: string): boolean => !/[a-z]/.test(text);

function continues(before: Line, line: Line): boolean {
  const size = Math.max(before.size, line.size);
  const isClose = (dropFrom(before, line) ?? Infinity) < (size > DISPLAY_SIZE ? 2.3 : 1.75) * size;
  const ratio = Math.min(before.size, line.size) / size;
  // pdf.js gives a line in small capitals the size of its first letter, which may be large or small.
  const isSmallCapitals =
    isAllCapitals(before.text + line.text) && line.font === before.font && Math.abs(ratio - SMALL_CAPITALS) < 0.02;
  const isAlike = ratio > 0.93 || isSmallCapitals;
  const sharesFont = line.runs.some(({ font }) => before.runs.some((run) => isInked(run) && run.font === font));
  const runsOn =
    /^\p{Ll}/u.test(line.text) || /(?: (?:of|for|and|in|the|with|via|to|a|on|by|from)|[:,-])$/i.test(before.text);
  // A subtitle may be set smaller.
  const isSubtitle = before.text.endsWith(':') && ratio > 0.7 && line.size < size;
  return isClose && (isSubtitle || (isAlike && (sharesFont || runsOn)));
}

/** The title is the largest text near the top of the page, unless that is a journal's name. */
export function titleLines(page: readonly Line[], height: number): Line[] {
  const groups: Line[][] = [];
  // A logo or a note's mark may be drawn between two lines of it.
  for (const line of page.filter(({ text }) => /[\p{L}\d]{2}/u.test(text))) {
    const before = groups.at(-1)?.at(-1);
    if (before && continues(before, line)) groups.at(-1)!.push(line);
    else groups.push([line]);
  }
  const bylines = page.filter(({ y, text }) => y < 0.7 * height && text.length < 200 && namesIn(text).length > 0);
  const merit = (lines: Line[]): number => {
    const text = lines.map((line) => line.text).join(' ');
    const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
    if (words === 0 || lines.length > 7 || lines[0]!.y > 0.6 * height || isUsualHeading(text)) return 0;
    const doubt = BANNER.test(text) || /\t.*\t/.test(text) ? 0.5 : words < 2 ? 0.7 : words < 3 ? 0.8 : 1;
    const { y, size } = lines.at(-1)!;
    const hasByline =
      namesIn(text).length < 2 && bylines.some((line) => line.y > y && line.y < y + 5 * size && line.size < size);
    // Of lines that are about as large, as in a typescript, the higher one wins.
    return lines[0]!.size * doubt * (hasByline ? 1.25 : 1) * (1 - lines[0]!.y / height / 2);
  };
  return commonest(groups, (lines) => lines, merit) ?? [];
}

const MINOR_WORD = /^(?:a|an|and|as|at|by|for|from|in|into|of|on|or|than|the|to|via|with)$/;
const WORDS = /\p{L}[\p{L}\d'’]*(?:-[\p{L}\d]+)*/gu;

/** A title in capitals gets its case back from the paper's own text, so that "DEBERTA" is "DeBERTa". */
function recased(title: string, text: readonly Line[]): string {
  const written = text.flatMap((line) => (isProse(line) ? (line.text.match(WORDS) ?? []) : []));
  const spellings = Map.groupBy(written, (word) => word.toLowerCase());
  const spelt = (word: string): string => {
    const usual = commonest(spellings.get(word.toLowerCase()) ?? [], (spelling) => spelling);
    if (!usual && word.includes('-')) return word.split('-').map(spelt).join('-');
    const own = usual ?? (/\d|^[IVX]+$/.test(word) ? word : word.toLowerCase());
    return /^\p{Ll}+\p{Lu}/u.test(own) ? own : word.slice(0, 1) + own.slice(1);
  };
  return title.replace(WORDS, (word, at: number) =>
    MINOR_WORD.test(word.toLowerCase()) && /[^:?.] $/.test(title.slice(0, at)) ? word.toLowerCase() : spelt(word),
  );
}

export function titleText(lines: readonly Line[], all: readonly Line[], vocabulary: Vocabulary): string {
  const joined = joinLines(
    lines.map(({ text }) => text),
    vocabulary,
  );
  const title = joined.replace(/(?:[\s*∗⋆★☆†‡§]|(?<=\p{Ll}{3} ?)[¹²³])+$/u, '');
  return isAllCapitals(title) && title.includes(' ') ? recased(title, all) : title;
}
