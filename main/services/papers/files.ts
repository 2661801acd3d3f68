import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { FileCard } from '../../../app/api/papers.ts';
import { checkLimit } from '../../../app/formats/limits.ts';
import type { ListedCitance } from '../../../app/formats/scisumm/citance-cells.ts';
import { orNoticed, Unreadable, refusedNotice } from '../../../app/formats/unreadable.ts';
import { fromFileName } from '../../../app/model/file-name.ts';
import { byText } from '../../../app/model/identity.ts';
import { Refusal, type Notice } from '../../../app/model/refusal.ts';
import { CORES } from '../../jobs/pool.ts';
import type { PaperContent } from '../../jobs/tasks/papers.ts';
import type { Job, Workspace } from '../workspace.ts';
import { watched } from './watched.ts';

export interface PaperFile extends PaperContent {
  kind: 'paper';
  file: string;
  work: string;
}

export interface ListFile {
  kind: 'list';
  file: string;
  citances: ListedCitance[];
  notices: Notice[];
}

/** A file to read, and whether it is meant as a paper or as a list of citances. */
export interface Wanted {
  file: string;
  kind: 'paper' | 'list';
}

export const LIST_ENDING = /\.(?:[ct]sv|xls[xmb]?|ods)$/i;
/** What lies in folders of papers without being meant as one. */
const IGNORED = /^[.~]|^(?:thumbs\.db|desktop\.ini|__macosx)$|\.(?:[ct]sv|xlsx|citespan(?:-journal)?)$/i;
const PAPER_ENDING = /\.(?:pdf|n?xml|tei|jats|te?xt|md)$|^[^.]*$/i;

/** What has been read for the topic that is being made. */
export const filesRead = (): Map<string, PaperFile | ListFile> => new Map();

export function fileRead(workspace: Workspace, file: string): PaperFile | ListFile {
  const found = workspace.kept(filesRead).get(file);
  if (!found) throw new Refusal('not-found', `${file} has not been read. Add it again.`);
  return found;
}

export function paperRead(workspace: Workspace, file: string): PaperFile {
  const found = fileRead(workspace, file);
  if (found.kind !== 'paper') throw new Refusal('bad-input', `${file} is a list of citances. Choose a paper.`);
  return found;
}

/** A paper's id is the name of its file without the ending. */
function workOf(file: string): string {
  const name = basename(file).normalize('NFC');
  return fromFileName(name.replace(/(?<=.)(?:(?:\.grobid)?\.tei\.xml|\.[a-z]{2,5})$/i, '')).trim() || name;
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
        notices.push({
          level: 'refused',
          file,
          place: '',
          message: 'it is not a PDF, XML or text. Save it as one of those.',
        });
        return [];
      });
    checkLimit(path, 'files', files.length);
    return files;
  });
  return listed ?? [];
}

export function unusableCard(notice: Notice): FileCard {
  return { file: notice.file, kind: 'unusable', work: workOf(notice.file), title: '', notices: [notice] };
}

async function readFile(workspace: Workspace, { file, kind }: Wanted, signal: AbortSignal): Promise<FileCard> {
  const { pool } = workspace;
  const work = workOf(file);
  try {
    const read = await watched(file, signal, async (options): Promise<PaperFile | ListFile> =>
      kind === 'list'
        ? { kind, file, ...(await pool.run('papers', 'readList', { file }, options)) }
        : { kind, file, work, ...(await pool.run('papers', 'readPaper', { file, work }, options)) },
    );
    workspace.kept(filesRead).set(file, read);
    return { file, kind, work, title: read.kind === 'paper' ? read.article.title : '', notices: read.notices };
  } catch (error) {
    return unusableCard(refusedNotice(file, error));
  }
}

/** Reads files side by side. One that cannot be used gets a card that says why, and the rest go on. */
export async function readFiles(workspace: Workspace, wanted: readonly Wanted[], job: Job): Promise<FileCard[]> {
  const cards: FileCard[] = [];
  const waiting = wanted.entries();
  let done = 0;
  // Only as many at once as there are threads, so that no file's time limit runs while it waits.
  const reader = async (): Promise<void> => {
    for (const [index, next] of waiting) {
      job.report({ step: `Reading ${basename(next.file)}`, done, total: wanted.length });
      cards[index] = await readFile(workspace, next, job.signal);
      done++;
    }
  };
  await Promise.all(Array.from({ length: CORES }, reader));
  return cards;
}
