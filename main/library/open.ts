import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../app/model/refusal.ts';
import { electronIn, NO_SANDBOX_AS_ROOT, sandboxProblem } from '../../scripts/launcher/electron-host.js';
import { packageRoot } from '../locations.ts';
import { command, oneOrMore } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

const CURE = 'Go online and try again, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron.';

/** The program that shows the window, with its first arguments. */
function windowProgram(): string[] {
  if (process.versions.electron) return [process.execPath]; // The packaged app, running as Node.
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  let electron: string;
  try {
    // Loading the package downloads its binary the first time.
    electron = folder ? electronIn(folder) : (createRequire(import.meta.url)('electron') as string);
  } catch {
    throw new Refusal('not-found', `Electron, which shows the window, could not be downloaded. ${CURE}`);
  }
  if (!existsSync(electron)) throw new Refusal('not-found', `${electron}: Electron is not there. ${CURE}`);
  return [electron, packageRoot];
}

const openOptions = z.strictObject({
  project: z.string().optional(),
  /** Passed on to Electron, such as `--disable-gpu`. */
  switches: oneOrMore(z.string()).default([]),
});
export type OpenOptions = z.input<typeof openOptions> & Hooks;

/** Starts the window, and gives its exit status once it has closed. The `signal` closes it. */
export function open(options?: OpenOptions): Promise<{ status: number }> {
  return command(openOptions, options, async ({ project, switches: given }, call) => {
    // A wrong name is better reported here, where it was typed, than in the window.
    if (project !== undefined) await withWorkspace({ path: project }, () => undefined);
    if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new Refusal('not-allowed', 'There is no display to show the window on. The other commands need none.');
    }
    const [program = '', ...first] = windowProgram();
    const isRoot = process.getuid?.() === 0;
    if (isRoot) call.warn([NO_SANDBOX_AS_ROOT]);
    const switches = isRoot ? [...given, '--no-sandbox'] : given;
    const problem = sandboxProblem(program, switches);
    if (problem) throw new Refusal('not-allowed', problem);
    const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
    const window = spawn(program, [...first, ...switches, ...(project ? [resolve(project)] : [])], {
      stdio: 'inherit',
      env,
    });
    call.signal.addEventListener('abort', () => window.kill());
    const [status, signal] = (await once(window, 'exit')) as [number | null, string | null];
    if (signal && signal !== 'SIGINT' && !window.killed) call.warn([`${program} was ended by ${signal}.`]);
    return { status: status === 0 ? 0 : 1 };
  });
}
