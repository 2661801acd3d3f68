import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkLimit } from '../../../app/formats/limits.ts';
import { orNoticed, Unreadable } from '../../../app/formats/unreadable.ts';
import { fromFileName } from '../../../app/model/file-name.ts';
import { byText } from '../../../app/model/identity.ts';
import type { Notice } from '../../../app/model/refusal.ts';

export const LIST_ENDING = /\.(?:[ct]sv|xls[xmb]?|ods)$/i;
/** What lies in folders of papers without being meant as one. */
const IGNORED = /^[.~]|^(?:thumbs\.db|desktop\.ini|__macosx)$|\.citespan(?:-journal)?$/i;
const PAPER_ENDING = /\.(?:pdf|n?xml|tei|jats|te?xt|md|jsonl?|bib(?:tex)?|ris)$|^[^.]*$/i;

/** A paper's id is the name of its file without the ending. */
export function workOf(file: string): string {
  const name = basename(file).normalize('NFC');
  return fromFileName(name.replace(/(?<=.)(?:(?:\.grobid)?\.tei\.xml|\.[a-z]{2,5})$/i, '')).trim() || name;
}

/** A table in a folder may well be someone's notes, so it is no fault. */
export function passedOver(file: string): Notice {
  const message = 'it is a table, and was not read as a paper. If it lists citances, add it to their topic by itself.';
  return LIST_ENDING.test(file)
    ? { level: 'repaired', file, place: '', message }
    : { level: 'refused', file, place: '', message: 'it is not a PDF, XML, JSON or text. Save it as one of those.' };
}

/** The files that a path means, in the order of their names. Links to folders are not followed, so no walk is endless. */
export function filesAt(path: string, notices: Notice[], depth = 0): string[] {
  const listed = orNoticed(path, notices, () => {
    if (!statSync(path).isDirectory()) return [path];
    checkLimit(path, 'folderDepth', depth);
    const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !IGNORED.test(name));
    if (entries.length === 0 && depth === 0)
      throw new Unreadable(path, '', 'the folder holds no papers. Choose another.');
    const files = entries
      .sort((a, b) => byText(a.name, b.name))
      .flatMap((entry) => {
        const file = join(path, entry.name);
        if (entry.isDirectory()) return filesAt(file, notices, depth + 1);
        if (PAPER_ENDING.test(entry.name)) return file;
        notices.push(passedOver(file));
        return [];
      });
    checkLimit(path, 'files', files.length);
    return files;
  });
  return listed ?? [];
}
