/** What a spreadsheet would run, after any apostrophes: those are guarded too, so that unguarding is exact. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@])/;

/** A leading apostrophe makes a spreadsheet show a cell as text. */
export function guarded(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
