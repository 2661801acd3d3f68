import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { nodeIsOld, OLD_NODE } from './node-version.js';
import { fail, hasMicromamba, root, setUp, tool, toolchain } from './shell.js';

/** Puts a Node that is new enough first on the PATH of every later step. */
export function useCurrentNode() {
  const prefix = join(toolchain, 'node');
  const fetched = process.platform === 'win32' ? prefix : join(prefix, 'bin');
  if (nodeIsOld && !existsSync(fetched)) {
    if (!hasMicromamba()) fail(OLD_NODE);
    setUp('Fetching Node 24', ['micromamba', 'create', '-y', '-p', prefix, '-c', 'conda-forge', 'nodejs=24']);
  }
  process.env.PATH = [nodeIsOld ? fetched : dirname(process.execPath), process.env.PATH].join(delimiter);
}

/** Does the work unless the stamp file shows that it was done for the same state. */
function unlessStamped(/** @type {string} */ stamp, /** @type {string} */ state, /** @type {() => void} */ work) {
  const digest = createHash('sha256').update(state).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

export function installPackages() {
  const lock = readFileSync(join(root, 'package-lock.json'), 'utf8');
  unlessStamped(join(root, 'node_modules', '.installed'), lock, () => {
    // No package needs its install script, and ours would call this launcher again.
    setUp('Installing packages', [
      'npm',
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--global=false',
      '--dry-run=false',
    ]);
  });
}

/** Each file's name and time of change. @param {string} path @returns {string} */
function stateOf(path) {
  const entry = statSync(path);
  if (!entry.isDirectory()) return `${path} ${entry.mtimeMs}\n`;
  return readdirSync(path)
    .map((name) => stateOf(join(path, name)))
    .join('');
}

/** The stamp lies among the built files, so that `npm run dev`, which replaces them, removes it. */
function unlessBuilt(/** @type {string} */ folder, /** @type {() => void} */ work) {
  const sources = ['app', 'main', 'renderer', 'electron.vite.config.ts', 'package-lock.json'];
  unlessStamped(join(root, 'out', folder, '.built'), sources.map((name) => stateOf(join(root, name))).join(''), work);
}

export function buildIfStale() {
  unlessBuilt('main', () => setUp('Building', [...tool('electron-vite'), 'build']));
}

/** Only users of the library need its types, so the window and the tests do not wait for them. */
export function buildWithTypes() {
  buildIfStale();
  unlessBuilt('types', () => {
    setUp("Writing the library's types", [...tool('typescript', 'tsc'), '-p', 'main/library/tsconfig.types.json']);
  });
}
