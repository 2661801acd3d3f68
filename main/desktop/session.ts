import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { ApiEvent } from '../../app/api/events.ts';
import type { ShellState } from '../../app/api/shell.ts';
import { annotatorName } from '../../app/model/identity.ts';
import { failureOf, Refusal } from '../../app/model/refusal.ts';
import { ChosenPaths, pathsIn } from './chosen-paths.ts';
import { OpenProject } from './open-project.ts';
import { PageWork } from './page-work.ts';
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
  readonly page: PageWork;
  project: OpenProject | null = null;
  readonly #tell: (event: ApiEvent) => void;
  #problem: string | null = null;
  #settled: Promise<unknown> = Promise.resolve();

  constructor(preferences: Preferences, tell: (event: ApiEvent) => void) {
    this.preferences = preferences;
    this.page = new PageWork(tell);
    this.#tell = tell;
  }

  get #memoryKey(): string {
    return JSON.stringify([this.project?.id, this.preferences.data.annotator]);
  }

  async state(): Promise<ShellState> {
    this.page.started();
    await this.#settled;
    const { project } = this;
    const { annotator, recent } = this.preferences.data;
    const remembered = this.preferences.data.remembered[this.#memoryKey] ?? {};
    // They were checked when the page asked to have them remembered.
    for (const path of pathsIn(remembered)) this.paths.allow(path);
    const problem = this.#problem;
    this.#problem = null;
    return {
      annotator,
      project: project && {
        id: project.id,
        path: project.path,
        name: nameOf(project.path),
        synced: SYNCED_FOLDER.test(project.path),
      },
      recent: recent.filter(existsSync).map((path) => ({ path: this.paths.allow(path), name: nameOf(path) })),
      remembered,
      problem,
    };
  }

  /** Opens a project, or with null only closes. If the new one cannot be opened, the old one stays. */
  async open(path: string | null, { create = false, annotator = this.preferences.data.annotator } = {}): Promise<void> {
    if (this.project) await this.page.finish();
    const next = path === null ? null : new OpenProject({ path, create, annotator: annotator ?? '' }, this.#tell);
    await next?.opened();
    const previous = this.project;
    this.project = next;
    changePreferences(this.preferences, (data) => {
      data.annotator = annotator;
      data.reopen = path;
      if (path !== null) data.recent = [...new Set([path, ...data.recent])].slice(0, RECENT_PROJECTS);
    });
    await previous?.close();
    this.#tell({ type: 'shell' });
  }

  /** The system's dialog offers to replace a file, but a project is never replaced. */
  async create(path: string): Promise<void> {
    if (existsSync(path)) {
      const cure = 'Choose another name for the new project, or open this one.';
      throw new Refusal('not-allowed', `${path}: this file exists already, and was left as it is. ${cure}`);
    }
    await this.open(path, { create: true });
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
    // A new thread, so that nothing of the last person's, such as a retraining under way, carries over.
    await this.open(this.project?.path ?? null, { annotator: annotatorName(name) });
  }

  remember(key: string, value: unknown): void {
    changePreferences(this.preferences, ({ remembered }) => {
      remembered[this.#memoryKey] = { ...remembered[this.#memoryKey], [key]: value };
    });
  }
}
