import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import axe from 'axe-core';

const root = join(import.meta.dirname, '..', '..');

export interface LaunchOptions {
  /** The profile folder. Launching with the same one again is a restart. */
  profile: string;
  /** Skips the question of the first start. */
  annotator?: string;
  project?: string;
  switches?: string[];
}

/** The real window, as a user has it. Only the system's file dialogs are answered from outside. */
export class Workbench {
  readonly app: ElectronApplication;
  readonly page: Page;
  readonly errors: string[] = [];

  constructor(app: ElectronApplication, page: Page) {
    this.app = app;
    this.page = page;
    page.on('pageerror', (error) => error.name === 'Refusal' || this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async launch({ profile, annotator, project, switches = [] }: LaunchOptions) {
    mkdirSync(profile, { recursive: true });
    if (annotator) writeFileSync(join(profile, 'preferences.json'), JSON.stringify({ annotator }));
    const app = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: ['--disable-gpu', `--user-data-dir=${profile}`, ...switches, root, ...(project ? [project] : [])],
      chromiumSandbox: process.getuid?.() !== 0,
    });
    const page = await app.firstWindow();
    await page.setViewportSize({ width: 1280, height: 720 });
    return new Workbench(app, page);
  }

  /** What the next dialogs for opening and for saving will answer. */
  async willChoose({ open = [], save = '' }: { open?: string[]; save?: string }) {
    await this.app.evaluate(
      ({ dialog }, [filePaths, filePath]) => {
        dialog.showOpenDialog = () => Promise.resolve({ canceled: filePaths.length === 0, filePaths });
        dialog.showSaveDialog = () => Promise.resolve({ canceled: !filePath, filePath });
      },
      [open, save] as const,
    );
  }

  /** Drops files on the window, through the browser's own input path. */
  async drop(files: string[]) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devtools.send('Input.dispatchDragEvent', {
        type,
        x: 600,
        y: 400,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
  }

  async goTo(screen: string) {
    await this.page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: screen }).click();
  }

  /** Runs a command from the palette. */
  async command(title: string) {
    await this.page.keyboard.press('ControlOrMeta+k');
    await this.page.getByRole('combobox', { name: 'Commands' }).fill(title);
    await this.page.keyboard.press('Enter');
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Fails on any serious finding of axe-core, light or dark. With `CITESPAN_SCREENSHOTS` set, keeps pictures there. */
  async inspect(name: string) {
    await this.page.evaluate(axe.source);
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      const folder = process.env.CITESPAN_SCREENSHOTS;
      if (folder) await this.page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`) });
      const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect
        .soft(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          `${name}, ${colorScheme}`,
        )
        .toEqual([]);
    }
  }

  /** Ends the process without warning, as a power cut would. */
  async kill() {
    const closed = this.app.waitForEvent('close');
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL');
    await closed;
  }
}

/** `scratch` is a folder for this test. `launch` starts windows, and the test fails if one logs an error. */
export const test = base.extend<{ scratch: string; launch: (options?: Partial<LaunchOptions>) => Promise<Workbench> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async scratch({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'citespan-e2e-'));
    // Commands that a test runs keep their snapshots where its window looks for them.
    process.env.CITESPAN_SNAPSHOTS = join(folder, 'snapshots');
    process.env.CITESPAN_STATE = join(folder, 'state');
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  async launch({ scratch }, use) {
    const launched: Workbench[] = [];
    await use(async (options) => {
      launched.push(await Workbench.launch({ profile: join(scratch, 'profile'), ...options }));
      return launched.at(-1)!;
    });
    for (const { app } of launched) await app.close();
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
