import { Unreadable } from './unreadable.ts';

const MB = 2 ** 20;

/** What Citespan reads at the most. Each is far above real use; docs/formats.md states them for users. */
export const LIMITS = {
  /** One paper, annotation file, summary or table. The longest in CL-SciSumm is under 1 MB. */
  textBytes: 32 * MB,
  pdfBytes: 200 * MB,
  /** A whole project, a data set or a ranking, as JSON Lines. */
  historyBytes: 400 * MB,
  /** The files that are read from one ZIP, together. */
  unpackedBytes: 1024 * MB,
  /** The parts of one workbook, unpacked. */
  workbookBytes: 128 * MB,
  /** In one sheet: its rows times its columns. */
  cells: 10_000_000,
  /** In one folder tree or ZIP. */
  files: 200_000,
  folderDepth: 32,
  /** Elements within elements, in XML. */
  nesting: 256,
  pages: 1000,
  sentences: 100_000,
  /** In one annotation file or table. */
  records: 100_000,
  /** In one file of a data set or of rankings. */
  lines: 500_000,
};

export type Limit = keyof typeof LIMITS;

const COUNTED: Partial<Record<Limit, string>> = {
  folderDepth: 'levels of folders',
  nesting: 'levels of nested elements',
};

/** Refuses a file that is past a limit. */
export function checkLimit(file: string, limit: Limit, amount: number): void {
  if (amount <= LIMITS[limit]) return;
  const most = limit.endsWith('Bytes')
    ? `${LIMITS[limit] / MB} MB${limit === 'unpackedBytes' || limit === 'workbookBytes' ? ' unpacked' : ''}`
    : `${LIMITS[limit].toLocaleString('en')} ${COUNTED[limit] ?? limit}`;
  throw new Unreadable(file, '', `it is past the limit of ${most}. Check that it is the right one, or split it.`);
}
