// The one way to write an output. docs/command-line.md states the rules.
import { existsSync, statSync } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import type { Written } from '../../../app/api/request.ts';
import { RECORD_FILE, recordText, type OutputRecord } from '../../../app/formats/output-record.ts';
import { contentId } from '../../../app/model/identity.ts';
import { failureOf, Refusal, refusalAt } from '../../../app/model/refusal.ts';
import { someOf } from '../../../app/model/wording.ts';
import { makeFolder } from '../../store/files.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { guardedBy, refuseGuarded } from './guarded.ts';
import { realPath } from './paths.ts';
import { keepingPlace, occupantOf, refuseUnwritable, staleFiles, strangersAmong, type Site } from './placing.ts';
import { keepRecordApart, recordApart, recordIn, rememberRuns, sha256Of } from './records.ts';
import { blamed, Staging, sync, type Move } from './staging.ts';

/** File contents by path within a folder, with `/` between its parts. Use `toFileName` for users' text in a path. */
export type Outputs = Map<string, string | Uint8Array>;

/** An output in the making. Nobody sees any of it until all of it is there. */
export interface Draft {
  /** Adds to the end of each file, so that a large output can be written piece by piece. */
  add(outputs: Outputs): Promise<void>;
  /** Where to write this file by other means. */
  aside(path: string): string;
}

export interface Destination extends Pick<Site, 'by' | 'checkProject'> {
  path: string;
  signal?: AbortSignal;
  /** The tables in it are a model's proposals, and must never be imported as answers. */
  run?: boolean;
  /** The new output stands for the whole of the last one, whose other files are removed. */
  whole?: boolean;
  /** Subfolders that it has even when they are empty. */
  folders?: string[];
  /** The folder is for publishing, and holds no record. */
  published?: boolean;
  /** Refuse with `would-replace` where someone's file is in the way, so that the window can ask. */
  ask?: boolean;
  /** The last chance to refuse, given the paths that are about to be written. */
  check?: (site: Site, paths: string[]) => Promise<void>;
}

/** Tells the outputs of one project from those of another. */
export const ownedBy = (command: string, { path }: Store): string => `${command} ${contentId(realPath(path))}`;

interface Plan {
  moves: Move[];
  record: OutputRecord;
  runs: string[];
  warnings: string[];
}

async function planOf(
  site: Site,
  staging: Staging,
  staged: ReadonlyMap<string, string>,
  { by, run = false, whole, ask }: Destination,
  now: Date,
): Promise<Plan> {
  const at = (path: string): string => join(site.folder, path);
  const keptIn = keepingPlace(site.folder, now);
  const record = new Map([...site.record].filter(([path]) => existsSync(at(path))));
  const stale = whole ? await staleFiles(site, staged) : [];
  const moves: Move[] = stale.map((path) => ({ from: at(path), to: staging.spare() }));
  for (const path of stale) record.delete(path);

  const [replaced, runs]: [string[], string[]] = [[], []];
  for (const [path, from] of staged) {
    await sync(from, 'r+').catch((error: unknown) => Promise.reject(blamed(error, at(path)) as Error));
    const entry = { sha256: await sha256Of(from), by, run: run && path.endsWith('.csv') };
    if (entry.run) runs.push(entry.sha256);
    const occupant = await occupantOf(site, path, entry.sha256);
    if (occupant === 'same') continue;
    if (occupant === 'foreign') replaced.push(path);
    if (occupant !== 'none')
      moves.push({ from: at(path), to: occupant === 'own' ? staging.spare() : join(keptIn, path) });
    moves.push({ from, to: at(path), sha256: entry.sha256 });
    record.set(path, entry);
  }
  if (ask && replaced.length > 0) {
    const files = `${site.folder} holds files that this would replace: ${someOf(replaced)}.`;
    throw new Refusal('would-replace', `${files} Their old content would be kept in ${dirname(keptIn)}.`);
  }
  const kept = replaced.length === 1 ? `as ${join(keptIn, replaced[0]!)}` : `in ${keptIn}`;
  const warnings = [
    replaced.length > 0 && `Replaced ${someOf(replaced)}. The old content is kept ${kept}.`,
    stale.length > 0 && `Files of an earlier export were removed: ${someOf(stale)}.`,
  ];
  return { moves, record, runs, warnings: warnings.filter((warning) => warning !== false) };
}

/** The record moves with the files, so that the two never disagree. */
async function recordMoves(folder: string, staging: Staging, record: OutputRecord): Promise<Move[]> {
  const [from, to] = [staging.spare(), join(folder, RECORD_FILE)];
  await writeFile(from, recordText(record), { flush: true });
  return [...(existsSync(to) ? [{ from: to, to: staging.spare() }] : []), { from, to, sha256: await sha256Of(from) }];
}

async function write<Result>(
  workspace: Workspace,
  folder: string,
  destination: Destination,
  fill: (draft: Draft) => Promise<Result>,
): Promise<Written & { result: Result }> {
  const { published, folders = [], signal } = destination;
  const staging = new Staging(folder);
  try {
    await staging.open().catch((error: unknown) => Promise.reject(blamed(error, folder) as Error));
    const record = published ? recordApart(realPath(folder)) : recordIn(folder);
    const site: Site = { ...destination, folder, record, guarded: guardedBy(workspace) };
    const staged = new Map<string, string>();
    const aside = (path: string): string => {
      if (!staged.has(path)) refuseUnwritable(site, path);
      return staged.get(path) ?? staged.set(path, staging.spare(extname(path))).get(path)!;
    };
    const add = async (outputs: Outputs): Promise<void> => {
      for (const [path, content] of outputs) {
        signal?.throwIfAborted();
        await appendFile(aside(path), content).catch((error: unknown) => {
          throw blamed(error, join(folder, path));
        });
      }
    };
    const result = await fill({ add, aside });

    const files = [...staged.keys()];
    await destination.check?.(site, files);
    const plan = await planOf(site, staging, staged, destination, workspace.now());
    if (!published) plan.moves.push(...(await recordMoves(folder, staging, plan.record)));
    signal?.throwIfAborted();
    await staging.commit(plan.moves);

    for (const part of folders) makeFolder(join(folder, part));
    const strangers = strangersAmong(folder, files, folders);
    if (strangers.length > 0) {
      const cure = 'Move them away before scoring.';
      plan.warnings.push(`Files that are not part of this output lie among it: ${someOf(strangers)}. ${cure}`);
    }
    await Promise.all([published && keepRecordApart(realPath(folder), plan.record), rememberRuns(plan.runs)]).catch(
      (error: unknown) => plan.warnings.push(`No record was kept of what was written. ${failureOf(error).message}`),
    );
    return { result, files, warnings: plan.warnings };
  } finally {
    await staging.close();
  }
}

/** Writes files into a folder, all or none. A place that cannot be written is refused before `fill` begins. */
export async function writeIntoFolder<Result>(
  workspace: Workspace,
  destination: Destination,
  fill: (draft: Draft) => Promise<Result>,
): Promise<Written & { result: Result }> {
  const { path } = destination;
  refuseGuarded(guardedBy(workspace), path);
  if (existsSync(path) && !statSync(path).isDirectory()) {
    throw refusalAt('storage', path, `this is a file. Choose a folder to write into.`);
  }
  return write(workspace, path, destination, fill);
}

/** Has `fill` write one file aside, and moves it into place if all went well. */
export async function writeOneFile<Result>(
  workspace: Workspace,
  destination: Destination,
  fill: (aside: string) => Promise<Result>,
): Promise<Written & { result: Result }> {
  const { path } = destination;
  if (/[\\/]$/.test(path)) throw refusalAt('storage', path, `this is a folder. Name the file to write.`);
  return write(workspace, dirname(path), { ...destination, published: true }, async (draft) => {
    const aside = draft.aside(basename(path));
    return fill(aside).catch((error: unknown) => {
      const isOurs = error instanceof Error && (!('path' in error) || String(error.path).startsWith(aside));
      throw isOurs ? blamed(error, path) : error;
    });
  });
}

/** Writes what the window offers to save. Its dialog has asked before any file is replaced. */
export async function writeText(workspace: Workspace, path: string, text: string): Promise<Written> {
  const { files, warnings } = await writeOneFile(workspace, { path, by: 'save' }, (aside) => writeFile(aside, text));
  return { files, warnings };
}
