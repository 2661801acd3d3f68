/** What a spreadsheet would run, after any apostrophes: those are guarded too, so that unguarding is exact. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@])/;

/** A spreadsheet that splits at semicolons or tabs ignores our quotes, so these and line ends start a cell there. */
const AFTER_SPLIT = String.raw`(?<=[;\t\r\n])`;
const BEFORE_FORMULA = String.raw`(?=(?:['"]|[^\S\t\r\n])*[=+\-@])`;
const INNER_FORMULA = new RegExp(AFTER_SPLIT + BEFORE_FORMULA, 'g');
const INNER_GUARD = new RegExp(`${AFTER_SPLIT}'${BEFORE_FORMULA}`, 'g');

/** A leading apostrophe makes a spreadsheet show a cell as text. */
export function guarded(cell: string): string {
  return (FORMULA.test(cell) ? `'${cell}` : cell).replace(INNER_FORMULA, "'");
}

export function unguarded(written: string): string {
  const cell = written.replace(INNER_GUARD, '');
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
