import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import loadWabt from 'wabt';
import { packageRoot } from '../../main/jobs/locations.ts';

/** The word2vec kernel, from its WebAssembly text. */
export async function assembleKernel(): Promise<Uint8Array> {
  const source = join(packageRoot, 'app', 'learning', 'word2vec', 'skip-gram.wat');
  const module = (await loadWabt()).parseWat(source, readFileSync(source, 'utf8'), { simd: true, threads: true });
  return module.toBinary({}).buffer;
}
