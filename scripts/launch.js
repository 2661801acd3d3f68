// The entry behind every npm script. It has no dependencies and runs on Node 18, because its job is to fetch the rest.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { electronFlags, findElectron, hasDisplay, requireSandbox } from './launcher/electron.js';
import { fail, isRoot, outputOf, root, run, runSideBySide, tool } from './launcher/shell.js';
import { buildIfStale, buildWithTypes, installPackages, useCurrentNode } from './launcher/workspace.js';

const [task = '', ...args] = process.argv.slice(2);
const typedIn = process.env.INIT_CWD ?? process.cwd();

// Editors built on Electron leave this in their terminals, where it would turn our window into plain Node.
delete process.env.ELECTRON_RUN_AS_NODE;

function requireDisplay() {
  if (hasDisplay()) return;
  fail('There is no display to show the window on. The command line needs none: node scripts/launch.js cli --help');
}

/** Readies a command that opens windows, giving it a virtual display if there is no real one. @param {string[]} command */
function withWindows(command) {
  findElectron({ virtualDisplay: !hasDisplay() });
  buildIfStale();
  return hasDisplay() ? command : ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24', ...command];
}

/** Hands the terminal to a program, in the folder where the user typed the command. @param {string[]} command */
function handOver([program = '', ...rest]) {
  process.on('SIGINT', () => undefined); // The program gets the signal too, and cleans up before it ends.
  const { error, signal, status } = spawnSync(program, rest, { stdio: 'inherit', cwd: typedIn });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (signal && signal !== 'SIGINT') fail(`${program} was ended by ${signal}.`);
  process.exit(status ?? 1);
}

/**
 * Installers need tools that electron-builder downloads. With an Electron from elsewhere, it makes a folder and, given
 * 7-Zip, an archive of that.
 */
function packageApp() {
  const electron = findElectron();
  buildIfStale();
  const sevenZip = process.platform === 'linux' && !args.includes('--dir') && outputOf(['sh', '-c', 'command -v 7zz']);
  if (sevenZip && process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= sevenZip;
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1'; // The usual level takes minutes.
  }
  const ownElectron = process.env.ELECTRON_OVERRIDE_DIST_PATH && [
    ...(sevenZip ? ['--linux', 'tar.gz'] : ['--dir']),
    `-c.electronDist=${process.env.ELECTRON_OVERRIDE_DIST_PATH}`,
    `-c.electronVersion=${outputOf([electron, '-p', 'process.versions.electron'], { ELECTRON_RUN_AS_NODE: '1' })}`,
  ];
  run([...tool('electron-builder'), ...(ownElectron || []), ...args]);
}

const checks = () => ({
  eslint: [...tool('eslint'), '--max-warnings', '0', '.'],
  'svelte-check': [...tool('svelte-check'), '--workspace', 'renderer', '--fail-on-warnings'],
  prettier: [...tool('prettier'), '--check', '.'],
  ...Object.fromEntries(
    ['app', 'main', 'scripts'].map((part) => [`tsc ${part}`, [...tool('typescript', 'tsc'), '-p', part]]),
  ),
  'import rules': [...tool('dependency-cruiser', 'depcruise'), 'app', 'main', 'renderer'],
  knip: tool('knip'),
});

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  build: buildWithTypes,
  prepare: buildWithTypes,
  package: packageApp,
  start() {
    const electron = findElectron();
    requireSandbox(electron, args);
    buildIfStale();
    handOver([electron, ...electronFlags(), root, ...args]);
  },
  dev() {
    requireSandbox(findElectron(), []);
    run([...tool('electron-vite'), 'dev', ...(isRoot ? ['--noSandbox'] : []), '--', ...electronFlags()]);
  },
  cli() {
    if (args[0] === 'open' && hasDisplay()) {
      findElectron();
      args.push(...electronFlags());
    }
    buildIfStale();
    handOver(['node', join(root, 'scripts', 'citespan.js'), ...args]);
  },
  format: () => run([...tool('prettier'), '--write', '--log-level', 'warn', '.']),
  check: () => runSideBySide(checks()),
  unit() {
    buildIfStale();
    run([...tool('vitest'), 'run', ...args]);
  },
  e2e: () => run(withWindows([...tool('@playwright/test', 'playwright'), 'test', ...args])),
  test() {
    const e2e = withWindows([...tool('@playwright/test', 'playwright'), 'test']);
    // The longest first, so that the cores finish together.
    return runSideBySide({ unit: [...tool('vitest'), 'run'], e2e, ...checks() });
  },
  bench: () => handOver(withWindows(['node', '--expose-gc', join(root, 'scripts', 'bench', 'run.ts'), ...args])),
  script: () => handOver(['node', ...args]),
};

const chosen = tasks[task] ?? fail(`Unknown task "${task}". Choose from: ${Object.keys(tasks).join(', ')}.`);
if (task === 'start' || task === 'dev') requireDisplay();
useCurrentNode();
// npm runs `prepare` at the end of an install, whose packages must not be replaced under it.
if (task !== 'prepare' || !existsSync(join(root, 'node_modules', 'electron-vite'))) installPackages();
// Tests start hundreds of threads and commands, which would each compile the same code again.
if (['test', 'unit', 'e2e'].includes(task))
  process.env.NODE_COMPILE_CACHE ??= join(root, 'node_modules', '.cache', 'compiled');
await chosen();
