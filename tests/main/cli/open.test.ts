import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { electronIn, sandboxProblem } from '../../../scripts/launcher/electron-host.js';
import { builtCli } from '../../support/command-line.ts';
import { writeFiles } from '../../support/corpus-files.ts';
import { scratchFolder } from '../../support/scratch.ts';

const root = join(import.meta.dirname, '..', '..', '..');

/** A folder of shell scripts that stand in for programs. */
function programs(scripts: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, script] of Object.entries(scripts)) {
    chmodSync(join(writeFiles(folder, { [name]: `#!/bin/sh\n${script}\n` }), name), 0o755);
  }
  return folder;
}

it.each([
  ['win32', ['electron.exe']],
  ['darwin', ['Electron.app', 'Contents', 'MacOS', 'Electron']],
  ['linux', ['electron']],
] as const)('finds Electron in a folder on %s', (platform, parts) => {
  expect(electronIn('dist', platform)).toBe(join('dist', ...parts));
});

it('asks for the AppImage toolset that needs no libfuse2 and keeps the sandbox', () => {
  expect(readFileSync(join(root, 'electron-builder.yml'), 'utf8')).toMatch(/^toolsets:\s+appimage: 1\./m);
});

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  it.each([
    [1, [], expect.stringMatching(/sudo chown root:root '.*chrome-sandbox' && sudo chmod 4755/)],
    [1, ['--no-sandbox'], null],
    [0, [], null],
  ])('where unshare ends with %i, given %j, tells what the sandbox needs', (status, switches, problem) => {
    const folder = programs({ unshare: `exit ${status}`, 'chrome-sandbox': '' });
    vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(sandboxProblem(join(folder, 'electron'), switches)).toEqual(problem);
  });

  it.each([
    [builtCli, 'open'],
    [join(root, 'scripts', 'launch.js'), 'start'],
  ])('says so when the window is missing or dies as it starts', (...command) => {
    const startIn = (folder: string) =>
      spawnSync(process.execPath, [...command, '--no-sandbox'], {
        env: { ...process.env, DISPLAY: 'none', ELECTRON_OVERRIDE_DIST_PATH: folder },
        encoding: 'utf8',
      });

    expect(startIn(programs({}))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Electron is not there'),
    });
    expect(startIn(programs({ electron: 'kill -KILL $$' }))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('SIGKILL'),
    });
  });
});
