import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../main/locations.ts';
import { startWindow, type StartedWindow } from '../started-window.ts';

/** The launcher finds Electron and leaves its path here. */
export const ELECTRON = process.env.ELECTRON_EXEC_PATH!;

export const ANNOTATOR = 'Benchmark';

/** Starts the built app on a project's Topics screen. The profile keeps its caches from one start to the next. */
export function startCitespan(project: string, profile: string, aloneMs = 0): Promise<StartedWindow> {
  mkdirSync(profile, { recursive: true });
  writeFileSync(join(profile, 'preferences.json'), JSON.stringify({ annotator: ANNOTATOR }));
  return startWindow([ELECTRON, packageRoot, project], { profile, aloneMs });
}
