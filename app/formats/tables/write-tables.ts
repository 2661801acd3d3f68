import { cellText, type ResultTable } from '../../reports/result-tables.ts';
import { writeTable, type Cell } from '../csv/write-table.ts';

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

/** The header and the rows as text, each column padded to one width. Figures stand to the right. */
function aligned({ columns, rows }: ResultTable, escaped: (text: string) => string, least = 0): string[][] {
  const grid = [
    columns.map(({ title }) => escaped(title)),
    ...rows.map((row) =>
      row.map((cell, at) => (typeof cell === 'string' ? escaped(cell) : cellText(cell, columns[at]!))),
    ),
  ];
  const widths = columns.map((_, at) => Math.max(least, ...grid.map((row) => row[at]!.length)));
  return grid.map((row) =>
    row.map((cell, at) => (columns[at]!.kind === 'text' ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!))),
  );
}

/** For a terminal. */
export function plainTable(table: ResultTable): string {
  const lines = aligned(table, oneLine).map((row) => row.join('  ').trimEnd());
  return [table.title, ...lines, table.note.replace(/(.{1,110})(?: |$)/g, '$1\n').trimEnd()].join('\n');
}

const markdownText = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, '\\$&');

/** The table alone, without its title and note. */
function markdownTable(table: ResultTable): string {
  const [header = [], ...rows] = aligned(table, markdownText, '--:'.length);
  const rule = header.map(
    ({ length }, at) => '-'.repeat(length - 1) + (table.columns[at]!.kind === 'text' ? '-' : ':'),
  );
  return [header, rule, ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

const LATEX_SIGNS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // At the start of a row, the line break before it would take these for its own options.
  '[': '{[}',
  '*': '{*}',
};
const latexText = (text: string): string =>
  oneLine(text).replace(/[\\~^<>|[*&%$#_{}]/g, (sign) => LATEX_SIGNS[sign] ?? `\\${sign}`);

function latexTable(table: ResultTable, setUp: string): string {
  const figure = (cell: string): string => cell.replaceAll('-', '$-$').replace('–', '--');
  const isText = (at: number): boolean => table.columns[at]!.kind === 'text';
  const [header, ...rows] = aligned(table, latexText).map(
    (row, index) => `    ${row.map((cell, at) => (index === 0 || isText(at) ? cell : figure(cell))).join(' & ')} \\\\`,
  );
  return [
    '\\begin{table*}',
    '  \\centering\\small\\setlength{\\tabcolsep}{4pt}',
    // Shrinks the table only if it is wider than the page.
    '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `  \\begin{tabular}{${table.columns.map((_, at) => (isText(at) ? 'l' : 'r')).join('')}}`,
    '    \\toprule',
    header,
    '    \\midrule',
    ...rows,
    '    \\bottomrule',
    '  \\end{tabular}}',
    `  \\caption{${latexText(`${table.title}. ${setUp}. ${table.note}`)}}`,
    `  \\label{tab:${table.id}}`,
    '\\end{table*}',
  ].join('\n');
}

/** Tables with what they were measured on, and the command that repeats them. */
export interface Report {
  tables: ResultTable[];
  setUp: string;
  command: string;
}

export function markdownReport({ tables, setUp, command }: Report): string {
  const parts = tables.map((table) => `## ${table.title}\n\n${markdownTable(table)}\n\n${markdownText(table.note)}`);
  return `${['# Results', `${markdownText(setUp)}. To repeat it:`, `    ${oneLine(command)}`, ...parts].join('\n\n')}\n`;
}

export function latexReport({ tables, setUp, command }: Report): string {
  const head = `% ${oneLine(command)}\n% These tables need \\usepackage{booktabs,graphicx}.`;
  return `${[head, ...tables.map((table) => latexTable(table, setUp))].join('\n\n')}\n`;
}

/** Figures are numbers, unrounded, and each has the two ends of its interval beside it. */
export function csvTable({ columns, rows }: ResultTable): string {
  const ranged = columns.map((_, at) => rows.some((row) => typeof row[at] === 'object' && row[at].low !== null));
  const header = columns.flatMap(({ title }, at) => (ranged[at] ? [title, `${title} low`, `${title} high`] : title));
  const cells = rows.map((row) =>
    row.flatMap((cell, at): Cell[] => {
      if (typeof cell === 'string') return [cell];
      return ranged[at] ? [cell.value, cell.low, cell.high] : [cell.value];
    }),
  );
  return writeTable([header, ...cells]);
}
