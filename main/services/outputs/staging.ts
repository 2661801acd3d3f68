import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { z } from 'zod';
import { systemCode } from '../../../app/model/refusal.ts';
import { makeFolder } from '../../store/files.ts';
import { foldersAbove, isBelow } from './paths.ts';
import { sha256Of } from './records.ts';

/** One rename. `sha256` is set where it puts a new file in place. */
const moveSchema = z.object({ from: z.string(), to: z.string(), sha256: z.string().optional() });
export type Move = z.infer<typeof moveSchema>;

const STAGING_NAME = /^\.citespan-(?:(\d+)-)?[A-Za-z0-9]{6}$/;
/** While this lies in a staging folder, its moves are begun and not finished. */
const PLAN_FILE = 'moves.json';

const inUseHere = new Set<string>();

const isThere = (path: string): boolean => existsSync(dirname(path)) && !!lstatSync(path, { throwIfNoEntry: false });

/** Errors must name the user's file, not our copy of it. */
export function blamed(error: unknown, path: string): unknown {
  return systemCode(error) && !(error instanceof DOMException) ? Object.assign(error as Error, { path }) : error;
}

export async function sync(path: string, flags: 'r' | 'r+'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Windows and some network disks cannot sync a folder, and make a rename durable without it. */
async function syncFolder(folder: string): Promise<void> {
  await sync(folder, 'r').catch((error: unknown) => {
    if (!['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'].includes(systemCode(error))) throw error;
  });
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === 'EPERM';
  }
}

/** Puts back what an interrupted run had moved, unless someone has changed it since. */
async function takeBack(folder: string, staging: string): Promise<void> {
  const text = await readFile(join(staging, PLAN_FILE), 'utf8');
  // A plan that was cut short was never begun.
  const moves = text.endsWith('\n') ? z.array(moveSchema).parse(JSON.parse(text)) : [];
  for (const move of moves.toReversed()) {
    const [from, to] = [join(folder, move.from), join(folder, move.to)];
    if (!isBelow(folder, from) || !isBelow(folder, to) || isThere(from) || !existsSync(to)) continue;
    if (move.sha256 !== undefined && move.sha256 !== (await sha256Of(to))) continue;
    makeFolder(dirname(from));
    renameSync(to, from);
  }
}

async function clearAbandoned(folder: string): Promise<void> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [staging, match] = [join(folder, entry.name), STAGING_NAME.exec(entry.name)];
    if (!match || !entry.isDirectory() || inUseHere.has(staging) || (match[1] && isRunning(Number(match[1])))) continue;
    if (existsSync(join(staging, PLAN_FILE))) await takeBack(folder, staging);
    await rm(staging, { recursive: true, force: true });
  }
}

/** A hidden folder inside the output folder, where files are written before any of them is moved into place. */
export class Staging {
  readonly #folder: string;
  #path = '';
  /** The folders that we made, outermost first. */
  readonly #made: string[] = [];
  #files = 0;
  #stranded = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  #makeFolder(path: string): void {
    for (const folder of [path, ...foldersAbove(path)].filter((one) => !existsSync(one)).reverse()) {
      mkdirSync(folder);
      this.#made.push(folder);
    }
  }

  async open(): Promise<void> {
    this.#makeFolder(this.#folder);
    await clearAbandoned(this.#folder);
    this.#path = await mkdtemp(join(this.#folder, `.citespan-${process.pid}-`));
    inUseHere.add(this.#path);
  }

  /** A free name. Whatever lies under it is deleted with the staging folder. */
  spare(ending = ''): string {
    return join(this.#path, `${this.#files++}${ending}`);
  }

  /** Makes all the moves or none. After a crash, the next run in this folder takes them back. */
  async commit(moves: readonly Move[]): Promise<void> {
    const plan = join(this.#path, PLAN_FILE);
    const within = (path: string): string => relative(this.#folder, path);
    const listed = moves.map((move) => ({ ...move, from: within(move.from), to: within(move.to) }));
    await writeFile(plan, `${JSON.stringify(listed)}\n`, { flush: true });
    await syncFolder(this.#path);
    const done: Move[] = [];
    try {
      for (const move of moves) {
        try {
          this.#makeFolder(dirname(move.to));
          renameSync(move.from, move.to);
        } catch (error) {
          throw blamed(error, move.sha256 === undefined ? move.from : move.to);
        }
        done.push(move);
      }
      const touched = [...moves.flatMap(({ from, to }) => [from, to]), ...this.#made].map((path) => dirname(path));
      for (const folder of new Set(touched)) await syncFolder(folder);
    } catch (error) {
      this.#stranded = true;
      for (const { from, to } of done.toReversed()) renameSync(to, from);
      this.#stranded = false;
      throw error;
    }
    await rm(plan);
    await syncFolder(this.#path);
  }

  /** Also removes the folders that were made in vain. If moves could not be taken back, the next run needs the plan. */
  async close(): Promise<void> {
    inUseHere.delete(this.#path);
    if (this.#stranded) return;
    if (this.#path) await rm(this.#path, { recursive: true, force: true });
    for (const folder of this.#made.toReversed()) if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
