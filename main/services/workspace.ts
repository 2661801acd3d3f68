import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { ApiEvent } from '../../app/api/events.ts';
import type { Request } from '../../app/api/request.ts';
import { annotatorName } from '../../app/model/identity.ts';
import type { Progress } from '../../app/model/progress.ts';
import type { Revision, RevisionKind } from '../../app/model/revision.ts';
import type { Rows } from '../../app/model/rows.ts';
import { Pool } from '../jobs/pool.ts';
import { IN_MEMORY } from '../store/connection.ts';
import { ProjectCopy } from '../store/copies.ts';
import { Store, type RowCounts } from '../store/store.ts';

/** How long work shows its progress and hears that it was cancelled. */
export interface Job {
  signal: AbortSignal;
  report: (progress: Progress) => void;
}

/** A handler with nothing to say need not return null. */
type Returned<Reply> = [Reply] extends [null] ? null | void | Promise<null | void> : Reply | Promise<Reply>;

/** One function for each request of a part of the API table. */
export type Handlers<Table extends Record<keyof Table, Request>> = {
  [Name in keyof Table]: (
    workspace: Workspace,
    input: z.output<Table[Name]['input']>,
    job: Job,
  ) => Returned<Required<Table[Name]>['reply']>;
};

export interface WorkspaceOptions {
  /** Without a path, the project lives in memory. */
  path?: string;
  create?: boolean;
  /** In place of a path: work on a copy of this project, which lasts as long as the workspace. */
  copyOf?: string;
  /** The files and folders that the command reads. No output is written over them. */
  inputs?: readonly string[];
  annotator?: string;
  /** Someone is annotating, so long work must give way. */
  besideWindow?: boolean;
  now?: () => Date;
}

/** An open project, with the threads that work on it and the person at it. */
export class Workspace {
  readonly store: Store;
  readonly pool: Pool;
  readonly now: () => Date;
  readonly inputs: readonly string[];
  readonly besideWindow: boolean;
  /** The name as they gave it; `presentAnnotator` follows it through joined spellings. */
  annotator: string;
  readonly #listeners = new Set<(event: ApiEvent) => void>();
  readonly #kept = new Map<unknown, unknown>();
  readonly #closing = new AbortController();

  constructor({
    path = IN_MEMORY,
    create = false,
    copyOf,
    inputs = [],
    annotator = '',
    besideWindow = false,
    now,
  }: WorkspaceOptions = {}) {
    this.store = copyOf ? ProjectCopy.of(copyOf) : new Store(path, { create: create || path === IN_MEMORY });
    this.pool = new Pool({ besideWindow });
    this.inputs = inputs;
    this.besideWindow = besideWindow;
    this.annotator = annotatorName(annotator);
    this.now = now ?? (() => new Date());
  }

  /** Aborts when the project closes: background work and timers must end then. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** Commits rows, all or none, and then tells the listeners. */
  add(rows: Partial<Rows>): RowCounts {
    const added = this.store.add(rows);
    if (Object.values(added).some(Boolean)) {
      const { revisions = [], citances = [] } = rows;
      const topics = new Set([...revisions.map(({ topic }) => topic), ...citances.map(({ cited }) => cited)]);
      this.emit({ type: 'changed', topics: [...topics], kinds: [...new Set(revisions.map(({ kind }) => kind))] });
    }
    return added;
  }

  /** A revision made here and now by the present annotator. Pass it to `add`. */
  revision<Kind extends RevisionKind>(
    change: Omit<Revision<Kind>, 'id' | 'author' | 'at'> & { id?: string },
  ): Revision<Kind> {
    return { ...change, id: change.id ?? randomUUID(), author: this.annotator, at: this.now().toISOString() };
  }

  emit(event: ApiEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  listen(listener: (event: ApiEvent) => void): void {
    this.#listeners.add(listener);
  }

  /** State that a service keeps while the project is open. `create` runs once, and is also the key. */
  kept<State>(create: (workspace: Workspace) => State): State {
    if (!this.#kept.has(create)) this.#kept.set(create, create(this));
    return this.#kept.get(create) as State;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.pool.close();
    this.store.close();
  }
}
