import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const thisFile = fileURLToPath(import.meta.url);

function packageAbove(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, 'package.json')) ? folder : packageAbove(folder);
}

/** The same in a checkout, in an installed package and inside the packaged app's archive. */
export const packageRoot = packageAbove(thisFile);

export function resourcePath(...parts: string[]): string {
  return join(packageRoot, 'resources', ...parts);
}

/** Tests and scripts run the TypeScript as it is, and so do their workers. */
export const poolWorkerPath = thisFile.endsWith('.ts')
  ? join(packageRoot, 'main', 'jobs', 'pool-worker.ts')
  : join(packageRoot, 'out', 'main', 'pool-worker.js');
