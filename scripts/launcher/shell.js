import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
/** Programs that the launcher fetched because the machine lacks them. Git ignores the folder. */
export const toolchain = join(root, '.toolchain');
export const isRoot = process.getuid?.() === 0;

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command in the checkout and ends the launcher if it fails.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run([program = '', ...args], options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.error) fail(`Could not run ${program}: ${result.error.message}`);
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout?.toString() ?? ''}${result.stderr?.toString() ?? ''}`);
  process.exit(result.status ?? 1);
}

/** Runs a set-up step. It shows its output only on failure, so that a command's results stay clean. */
export function setUp(/** @type {string} */ what, /** @type {string[]} */ command) {
  console.error(`${what}…`);
  run(command, { stdio: 'pipe', maxBuffer: 2 ** 28, shell: process.platform === 'win32' && command[0] === 'npm' });
}

/** What a command prints, or null if it fails or is not installed. @param {string[]} command */
export function outputOf([program = '', ...args], variables = {}) {
  const env = { ...process.env, ...variables };
  const result = spawnSync(program, args, { cwd: root, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return result.status === 0 ? result.stdout.trim() : null;
}

/** The command for a package's program. It bypasses `node_modules/.bin`, whose files need a shell on Windows. */
export function tool(/** @type {string} */ name, program = name) {
  const folder = join(root, 'node_modules', name);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return ['node', join(folder, typeof bin === 'string' ? bin : (bin[program] ?? ''))];
}

export const hasMicromamba = () => outputOf(['micromamba', '--version']) !== null;
