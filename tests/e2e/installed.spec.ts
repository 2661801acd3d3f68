import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startWindow } from '../../scripts/started-window.ts';
import { examplePath } from '../support/shared-data.ts';
import { annotating } from './annotating.ts';
import { test } from './workbench.ts';

const root = join(import.meta.dirname, '..', '..');
const shell = process.platform === 'win32';

/** Starts a program that opens the window, far from the checkout, and annotates the example in it. */
async function annotateExample(scratch: string, command: string[]) {
  const { page, close } = await startWindow(command, { profile: scratch });
  try {
    await page.getByLabel('Your name').fill('Annotator A');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Open the example' }).click();
    const screen = annotating(page);
    await screen.ready();
    for (const key of ['y', 'Enter', 'v']) await page.keyboard.press(key);
    await screen.expectAnswered(1);
    await expect(page.locator('canvas').first()).toBeVisible();
    await expect(screen.model).toContainText('Learnt from 1 answer');
  } finally {
    await close();
  }
}

test('the packaged app annotates the example', async ({ scratch }) => {
  const output = join(scratch, 'dist');
  execFileSync(process.execPath, [
    join(root, 'scripts', 'launch.js'),
    'package',
    '--dir',
    `-c.directories.output=${output}`,
  ]);
  const folder = readdirSync(output).find((name) => /unpacked|^mac/.test(name))!;
  const programs: Record<string, string> = { darwin: 'Citespan.app/Contents/MacOS/Citespan', win32: 'Citespan.exe' };
  await annotateExample(scratch, [join(output, folder, programs[process.platform] ?? 'citespan')]);
});

test("installed from `npm pack`, the command proposes and opens the window, and the manual's script runs", async ({
  scratch,
}) => {
  const home = join(scratch, 'installed');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  execFileSync('npm', ['pack', '--silent', '--pack-destination', scratch], { cwd: root, shell });
  const archive = readdirSync(scratch).find((name) => name.endsWith('.tgz'))!;
  execFileSync('npm', ['install', '--silent', '--prefer-offline', '--no-audit', join(scratch, archive)], {
    cwd: home,
    shell,
  });
  expect(existsSync(join(home, 'node_modules', 'electron', 'dist'))).toBe(false);

  const command = join(home, 'node_modules', 'citespan', 'scripts', 'citespan.js');
  const proposed = spawnSync(process.execPath, [command, 'propose', examplePath('corpus'), '--out', 'run'], {
    cwd: home,
  });
  expect(proposed.status).toBe(0);
  expect(readdirSync(join(home, 'run', 'Task1'))).toHaveLength(1);

  const [, script] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, 'docs', 'library.md'), 'utf8'))!;
  const misuse = "// @ts-expect-error\nvoid (() => propose({ inputs: [project], depth: 'five' }));\n";
  writeFileSync(join(home, 'script.mts'), script + misuse);
  const inHome = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: home, encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } });
  const types = ['--typeRoots', join(root, 'node_modules', '@types'), '--types', 'node', '--module', 'nodenext'];
  const checked = inHome(join(root, 'node_modules', 'typescript', 'bin', 'tsc'), '--noEmit', ...types, 'script.mts');
  expect(checked).toMatchObject({ status: 0, stdout: '' });
  const { status, stdout } = inHome('script.mts', examplePath('corpus'), examplePath('answers'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\d+ citances, [1-9]\d* answers\n(\d+ .*\n){3}Span F1 0\.\d\d\nWrote Task1/);

  await annotateExample(scratch, [process.execPath, command, 'open']);
});
