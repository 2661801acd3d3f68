import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { FileCard } from '../../../app/api/papers.ts';
import type { Article } from '../../../app/formats/articles/article.ts';
import { recordFinder, type ReferenceRecord } from '../../../app/formats/citations/reference-records.ts';
import type { ListedCitance } from '../../../app/formats/scisumm/citance-cells.ts';
import { refusedNotice } from '../../../app/formats/unreadable.ts';
import { identifiersOf } from '../../../app/model/paper.ts';
import { Refusal, type Notice } from '../../../app/model/refusal.ts';
import { CORES } from '../../jobs/pool.ts';
import type { Job, Workspace } from '../workspace.ts';
import { workOf } from './paths.ts';
import { watched } from '../watched.ts';

/** A PDF that was read. Its bytes are fetched when they are stored, so that a large folder need not fit in memory. */
export interface PdfFile {
  /** The digest of its bytes. */
  id: string;
  path: string;
}

export interface PaperFile {
  kind: 'paper';
  /** Its path, and after that "#" and its number if the file holds several papers. */
  file: string;
  path: string;
  work: string;
  article: Article;
  pdf: PdfFile | null;
}

interface ListFile {
  kind: 'list';
  file: string;
  citances: ListedCitance[];
}

interface ReferencesFile {
  kind: 'references';
  file: string;
  records: ReferenceRecord[];
}

type ReadFile = PaperFile | ListFile | ReferencesFile;

/** A file to read, and whether it is meant as a paper or as a list of citances. */
export interface Wanted {
  file: string;
  kind: 'paper' | 'list';
}

/** What has been read for the topics that are being made. */
export const filesRead = (): Map<string, ReadFile> => new Map();

export function fileRead(workspace: Workspace, file: string): ReadFile {
  const found = workspace.kept(filesRead).get(file);
  if (!found) throw new Refusal('not-found', `${file} has not been read. Add it again.`);
  return found;
}

export function paperRead(workspace: Workspace, file: string): PaperFile {
  const found = fileRead(workspace, file);
  if (found.kind === 'paper') return found;
  throw new Refusal(
    'bad-input',
    `${file} is a list of ${found.kind === 'list' ? 'citances' : 'references'}. Choose a paper.`,
  );
}

export function unusableCard(notice: Notice): FileCard {
  return { file: notice.file, kind: 'unusable', work: workOf(notice.file), title: '', notices: [notice] };
}

async function readFile(
  { pool }: Workspace,
  { file, kind }: Wanted,
  signal: AbortSignal,
): Promise<{ read: ReadFile[]; notices: Notice[] }> {
  if (kind === 'list') {
    const { citances, notices } = await watched(file, signal, (options) =>
      pool.run('papers', 'readList', { file }, options),
    );
    return { read: [{ kind, file, citances }], notices };
  }
  const work = workOf(file);
  const { articles, records, pdf, notices } = await watched(file, signal, (options) =>
    pool.run('papers', 'readPaper', { file, work }, options),
  );
  if (records) return { read: [{ kind: 'references', file, records }], notices };
  const read = articles.map((article, index): PaperFile => {
    const own = { kind, file, path: file, work, article, pdf: pdf === null ? null : { id: pdf, path: resolve(file) } };
    const name = article.ownId?.replaceAll('/', '_') || index + 1;
    return articles.length === 1 ? own : { ...own, file: `${file}#${index + 1}`, work: `${work}-${name}` };
  });
  return { read, notices };
}

/** What a reference manager says of a paper overrules what was read from its pages. */
function takeReferences(files: readonly ReadFile[]): void {
  const records = files.flatMap((file) => (file.kind === 'references' ? file.records : []));
  if (records.length === 0) return;
  const recordFor = recordFinder(records);
  for (const paper of files.filter((file) => file.kind === 'paper')) {
    const { article } = paper;
    const record = recordFor(paper.file, paper.work, article);
    if (!record) continue;
    const authors = record.authors.length > 0 ? record.authors : article.authors;
    paper.article = {
      ...article,
      title: record.title,
      authors,
      year: record.year || article.year,
      ...identifiersOf(record),
    };
  }
}

/** Reads files side by side. One that cannot be used gets a card that says why, and the rest go on. */
export async function readFiles(workspace: Workspace, wanted: readonly Wanted[], job: Job): Promise<FileCard[]> {
  const outcomes: { read: ReadFile[]; notices: Notice[] }[] = [];
  // The largest first, so that the threads finish together.
  const sizes = await Promise.all(
    wanted.map(({ file }) =>
      stat(file).then(
        ({ size }) => size,
        () => 0,
      ),
    ),
  );
  const waiting = [...wanted.entries()].sort(([a], [b]) => sizes[b]! - sizes[a]!).values();
  let done = 0;
  // Only as many at once as there are threads, so that no file's time limit runs while it waits.
  const reader = async (): Promise<void> => {
    for (const [index, next] of waiting) {
      job.report({ step: `Reading ${basename(next.file)}`, done, total: wanted.length });
      outcomes[index] = await readFile(workspace, next, job.signal).catch((error: unknown) => ({
        read: [],
        notices: [refusedNotice(next.file, error)],
      }));
      done++;
    }
  };
  await Promise.all(Array.from({ length: CORES }, reader));
  const kept = workspace.kept(filesRead);
  for (const file of outcomes.flatMap(({ read }) => read)) kept.set(file.file, file);
  takeReferences([...kept.values()]);
  return outcomes.flatMap(({ read, notices }) =>
    read.length === 0
      ? unusableCard(notices[0]!)
      : read.map((one, index): FileCard => ({
          file: one.file,
          kind: one.kind,
          ...(one.kind === 'paper'
            ? { work: one.work, title: one.article.title }
            : { work: workOf(one.file), title: '' }),
          notices: index === 0 ? notices : [],
        })),
  );
}
