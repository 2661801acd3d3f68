import { PDFDocument, setWordSpacing, StandardFonts, type PDFFont, type PDFPage } from 'pdf-lib';

export interface Manuscript {
  title: string;
  authors: string[];
  address: string;
  runningHead: string;
  imprint: string;
  sections: { heading: string; paragraphs: string[] }[];
  references: string[];
}

interface SetLine {
  text: string;
  font: PDFFont;
  size: number;
  indent: number;
  /** Space above it, in points. */
  height: number;
  justified: boolean;
}

// An A4 page with two columns, in points.
const PAGE = { width: 595, height: 842, margin: 71, gutter: 18 };
const COLUMN = (PAGE.width - 2 * PAGE.margin - PAGE.gutter) / 2;
const TITLE_BLOCK = 130;
const INDENT = 11;
/** Endings before which a word may be broken. */
const BREAKABLE = /^(\p{L}{3,}?)((?:[ts]ion|ment|tence|dar(?:y|ies)|paper|ness|tial|cal)s?\W*)$/u;

/** Letter by letter, because pdf-lib measures a string with kerning and draws it without. */
function widthOf(text: string, font: PDFFont, size: number): number {
  return [...text].reduce((width, letter) => width + font.widthOfTextAtSize(letter, size), 0);
}

function wrapped(text: string, fits: (line: string, index: number) => boolean): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    const extended = (ending: string): string => `${lines[last]} ${ending}`.trim();
    const [, stem, ending] = BREAKABLE.exec(word) ?? [];
    if (fits(extended(word), last)) lines[last] = extended(word);
    else if (stem && fits(extended(`${stem}-`), last)) lines.splice(last, 1, extended(`${stem}-`), ending!);
    else lines.push(word);
  }
  return lines;
}

function linesOf({ sections, references }: Manuscript, roman: PDFFont, bold: PDFFont): SetLine[] {
  const heading = (text: string): SetLine => ({ text, font: bold, size: 12, indent: 0, height: 28, justified: false });
  const paragraph = (text: string, size: number, [first, rest]: [number, number], above: number): SetLine[] => {
    const indentAt = (index: number): number => (index === 0 ? first : rest);
    return wrapped(text, (line, index) => widthOf(line, roman, size) <= COLUMN - indentAt(index)).map(
      (line, index, all) => ({
        text: line,
        font: roman,
        size,
        indent: indentAt(index),
        height: 1.22 * size + (index === 0 ? above : 0),
        justified: index < all.length - 1,
      }),
    );
  };
  return [
    ...sections.flatMap((section) => [
      heading(section.heading),
      ...section.paragraphs.flatMap((text, index) => paragraph(text, 11, [index ? INDENT : 0, 0], index ? 0 : 6)),
    ]),
    heading('References'),
    ...references.flatMap((text) => paragraph(text, 10, [0, INDENT], 6)),
  ];
}

/** Moves lines into a column until it is full. A heading is never left at its foot. */
function fillColumn(page: PDFPage, lines: SetLine[], left: number, top: number, height: number): void {
  for (let used = -lines[0]!.height + lines[0]!.size; lines.length > 0;) {
    const { text, font, size, indent, justified } = lines[0]!;
    used += lines[0]!.height;
    if (used + (font === lines.at(-1)!.font ? 0 : 36) > height) return;
    lines.shift();
    const slack = justified ? COLUMN - indent - widthOf(text, font, size) : 0;
    page.pushOperators(setWordSpacing(slack / Math.max(1, text.split(' ').length - 1)));
    page.drawText(text, { x: left + indent, y: PAGE.height - top - used, font, size });
    page.pushOperators(setWordSpacing(0));
  }
}

/** Sets a paper as conference proceedings do. The same manuscript always gives the same bytes. */
export async function typeset(manuscript: Manuscript): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(manuscript.title);
  const roman = document.embedStandardFont(StandardFonts.TimesRoman);
  const bold = document.embedStandardFont(StandardFonts.TimesRomanBold);
  const italic = document.embedStandardFont(StandardFonts.TimesRomanItalic);
  const lines = linesOf(manuscript, roman, bold);
  for (let number = 1; lines.length > 0; number++) {
    const page = document.addPage([PAGE.width, PAGE.height]);
    const centred = (text: string, font: PDFFont, size: number, y: number): void =>
      page.drawText(text, { x: (PAGE.width - widthOf(text, font, size)) / 2, y: PAGE.height - y, font, size });
    centred(manuscript.runningHead, italic, 9, 44);
    if (number === 1) {
      const title = wrapped(manuscript.title, (line) => widthOf(line, bold, 15) <= 2 * COLUMN);
      title.forEach((line, index) => centred(line, bold, 15, 92 + 18 * index));
      centred(manuscript.authors.join(' and '), bold, 12, 146);
      centred(manuscript.address, roman, 12, 161);
    }
    const top = PAGE.margin + (number === 1 ? TITLE_BLOCK : 0);
    const room = PAGE.height - PAGE.margin - top;
    const half = lines.reduce((height, line) => height + line.height, 0) / 2;
    fillColumn(page, lines, PAGE.margin, top, Math.min(room, half + 20));
    if (lines.length > 0) fillColumn(page, lines, PAGE.margin + COLUMN + PAGE.gutter, top, room);
    centred(String(number), roman, 10, 794);
    if (number === 1) centred(manuscript.imprint, italic, 9, 810);
  }
  return document.save();
}
