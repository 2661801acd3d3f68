// What both the launcher and the `open` command must know about starting Electron on this system.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const NO_SANDBOX_AS_ROOT =
  'warning: the window runs without its sandbox, which Chromium does not allow to root.';

/**
 * The program in a folder that holds Electron. Its package knows the name only after a download of its own.
 * @param {string} folder
 * @param {string} platform
 */
export function electronIn(folder, platform = process.platform) {
  if (platform === 'darwin') return join(folder, 'Electron.app', 'Contents', 'MacOS', 'Electron');
  return join(folder, platform === 'win32' ? 'electron.exe' : 'electron');
}

/**
 * Why Chromium would abort for want of a sandbox, with the cure; or null. It needs user namespaces or a setuid helper.
 * @param {string} electron
 * @param {string[]} switches
 */
export function sandboxProblem(electron, switches) {
  if (process.platform !== 'linux' || switches.includes('--no-sandbox')) return null;
  const helper = join(dirname(electron), 'chrome-sandbox');
  const found = statSync(helper, { throwIfNoEntry: false });
  if (found?.uid === 0 && found.mode & 0o4000) return null;
  // Without `unshare` there is no status, and nothing is known.
  if (!spawnSync('unshare', ['-Ur', 'true']).status) return null;
  const quoted = `'${helper.replaceAll("'", `'\\''`)}'`;
  const cure = found
    ? `Run this once, and start again:\nsudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}`
    : `This Electron lacks ${helper}. Set ELECTRON_OVERRIDE_DIST_PATH to a folder with an official build.`;
  return `This system restricts user namespaces, so the window's sandbox needs its helper. ${cure}`;
}
