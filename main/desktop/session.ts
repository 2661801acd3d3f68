import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { ApiEvent } from '../../app/api/events.ts';
import type { ShellState } from '../../app/api/shell.ts';
import { annotatorName } from '../../app/model/identity.ts';
import { failureOf, Refusal } from '../../app/model/refusal.ts';
import { ChosenPaths } from './chosen-paths.ts';
import { OpenProject } from './open-project.ts';
import { changePreferences, type Preferences } from './preferences.ts';

const RECENT_PROJECTS = 8;
/** A sync client that replaces an open file breaks later writes. */
const SYNCED_FOLDER =
  /[\\/](?:Dropbox|OneDrive|Google ?Drive|iCloud ?Drive|Mobile Documents|CloudStorage|Nextcloud|ownCloud)\b/i;

const nameOf = (path: string): string => basename(path, extname(path));

/** Who is working, and on which project. */
export class Session {
  readonly paths = new ChosenPaths();
  readonly preferences: Preferences;
  project: OpenProject | null = null;
  /** The window holds an answer that is not on disk. */
  unsaved = false;
  readonly #tell: (event: ApiEvent) => void;
  #problem: string | null = null;
  #settled: Promise<unknown> = Promise.resolve();

  constructor(preferences: Preferences, tell: (event: ApiEvent) => void) {
    this.preferences = preferences;
    this.#tell = tell;
  }

  get #memoryKey(): string {
    return JSON.stringify([this.project?.path, this.preferences.data.annotator]);
  }

  async state(): Promise<ShellState> {
    await this.#settled;
    const { annotator, recent, remembered } = this.preferences.data;
    const path = this.project?.path;
    const problem = this.#problem;
    this.#problem = null;
    return {
      annotator,
      project: path === undefined ? null : { path, name: nameOf(path), synced: SYNCED_FOLDER.test(path) },
      recent: recent.filter(existsSync).map((path) => ({ path: this.paths.allow(path), name: nameOf(path) })),
      remembered: remembered[this.#memoryKey] ?? {},
      problem,
    };
  }

  /** Opens a project, or with null only closes. If the new one cannot be opened, the old one stays. */
  async open(path: string | null, { create = false } = {}): Promise<void> {
    const annotator = this.preferences.data.annotator ?? '';
    const next = path === null ? null : new OpenProject({ path, create, annotator }, this.#tell);
    await next?.opened();
    const previous = this.project;
    this.project = next;
    changePreferences(this.preferences, (data) => {
      data.reopen = path;
      if (path !== null) data.recent = [...new Set([path, ...data.recent])].slice(0, RECENT_PROJECTS);
    });
    await previous?.close();
    this.#tell({ type: 'shell' });
  }

  /** Opens a project that the system or a menu asked for. No request waits, so a failure goes into the state. */
  openUnasked(path: string): void {
    this.#settled = this.open(path).catch((error: unknown) => {
      this.#problem = failureOf(error).message;
      this.#tell({ type: 'shell' });
    });
  }

  async restore(snapshot: string, path: string): Promise<void> {
    if (existsSync(path))
      throw new Refusal('not-allowed', `${path}: restoring never replaces a file. Choose a new name.`);
    await copyFile(snapshot, path);
    await this.open(path);
  }

  async setAnnotator(name: string): Promise<void> {
    changePreferences(this.preferences, (data) => (data.annotator = annotatorName(name)));
    // A new thread, so that nothing of the last person's, such as a retraining under way, carries over.
    await this.open(this.project?.path ?? null);
  }

  remember(key: string, value: unknown): void {
    changePreferences(this.preferences, ({ remembered }) => {
      remembered[this.#memoryKey] = { ...remembered[this.#memoryKey], [key]: value };
    });
  }
}
