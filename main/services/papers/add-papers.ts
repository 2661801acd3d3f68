import { resolve } from 'node:path';
import type { FolderPaper } from '../../../app/api/papers.ts';
import { noticeLine, Refusal, type Notice } from '../../../app/model/refusal.ts';
import { stepwise } from '../steps.ts';
import type { Job, Workspace } from '../workspace.ts';
import { readFiles, type Wanted } from './files.ts';
import { planFolder } from './folder-plan.ts';
import { takeIn } from './intake.ts';
import { filesAt, LIST_ENDING, passedOver } from './paths.ts';

export interface FolderOptions {
  paths: string[];
  minCiting: number;
  only?: string[];
  dryRun?: boolean;
  strict?: boolean;
}

export interface AddedFolder {
  papers: FolderPaper[];
  /** Those that were made or extended. */
  topics: FolderPaper[];
  notices: Notice[];
}

function noticesOf(papers: readonly FolderPaper[], topics: readonly FolderPaper[]): Notice[] {
  const fileOf = new Map(papers.map(({ id, files }) => [id, files[0] ?? id]));
  const remark = (file: string, message: string): Notice => ({ level: 'repaired', file, place: '', message });
  return [
    ...papers.flatMap(({ id, files }) =>
      files.slice(1).map((file) => remark(file, `it is the same paper as ${id}, and counts once.`)),
    ),
    ...topics.flatMap(({ id, citedBy }) =>
      citedBy
        .filter(({ citances }) => citances.length === 0)
        .map((citing) =>
          remark(fileOf.get(citing.id)!, `its bibliography lists ${id}, but no sentence was found that cites it.`),
        ),
    ),
  ];
}

/** Reads files and folders, and makes a topic of each paper that enough others cite, without a review. */
export async function addPapers(
  workspace: Workspace,
  { paths, minCiting, only, dryRun, strict }: FolderOptions,
  job: Job,
): Promise<AddedFolder> {
  const unread: Notice[] = [];
  const files = [
    ...new Map(paths.flatMap((path) => filesAt(path, unread)).map((file) => [resolve(file), file])).values(),
  ];
  unread.push(...files.filter((file) => LIST_ENDING.test(file)).map(passedOver));
  const wanted = files.filter((file) => !LIST_ENDING.test(file)).map((file): Wanted => ({ file, kind: 'paper' }));
  const cards = await readFiles(workspace, wanted, job);
  const read = [...unread, ...cards.flatMap(({ notices }) => notices)];
  const usable = cards.filter(({ kind }) => kind === 'paper').map(({ file }) => file);
  if (usable.length === 0) {
    throw new Refusal(
      'bad-input',
      [...read.map(noticeLine), 'No paper could be read, so nothing was added.'].join('\n'),
    );
  }
  const refused = read.filter(({ level }) => level === 'refused');
  if (strict && refused.length > 0) {
    const conclusion = 'Nothing was added, because a strict run takes all or nothing.';
    throw new Refusal('bad-input', [...refused.map(noticeLine), conclusion].join('\n'));
  }
  const { papers, notices, adding } = await stepwise(
    planFolder(workspace, { files: usable, typed: [], dropped: [] }),
    job,
  );
  const cited = papers.filter(({ isTopic, citedBy }) => citedBy.length >= (isTopic ? 1 : minCiting));
  const missing = only?.find((id) => !cited.some((paper) => paper.id === id));
  if (missing !== undefined) {
    const cause = papers.some(({ id }) => id === missing)
      ? `Too few of these papers cite "${missing}"`
      : `No paper has the id "${missing}"`;
    throw new Refusal('not-found', `${cause}, so nothing was added. A dry run lists the topics.`, {
      options: ['only', 'dryRun'],
    });
  }
  const topics = cited.filter(({ id }) => !only || only.includes(id));
  if (!dryRun) await takeIn(workspace, paths, () => adding(topics.map(({ id }) => id)), job);
  return { papers, topics, notices: [...read, ...notices, ...noticesOf(papers, topics)] };
}
