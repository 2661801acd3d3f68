import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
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

/** Prints a step's output in one piece when it ends. @param {string} name @param {string[]} command @returns {Promise<boolean>} */
function passes(name, [program = '', ...args]) {
  const [started, output] = [Date.now(), /** @type {string[]} */ ([])];
  const step = spawn(program, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
  for (const stream of [step.stdout, step.stderr])
    stream.setEncoding('utf8').on('data', (text) => output.push(String(text)));
  step.on('error', ({ message }) => output.push(`${message}\n`));
  return new Promise((resolve) =>
    step.on('close', (status) => {
      const seconds = Math.round((Date.now() - started) / 1000);
      console.log(`── ${name} ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s\n${output.join('')}`);
      resolve(status === 0);
    }),
  );
}

/** Runs independent steps, one on each core, and ends the launcher if any failed. @param {Record<string, string[]>} steps */
export async function runSideBySide(steps) {
  const [waiting, failed] = [Object.entries(steps).values(), /** @type {string[]} */ ([])];
  const work = async () => {
    for (const [name, command] of waiting) if (!(await passes(name, command))) failed.push(name);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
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
