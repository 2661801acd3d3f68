import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import loadWabt from 'wabt';
import { packageRoot } from '../../main/locations.ts';

/** A kernel, from its WebAssembly text in `app/learning`. */
export async function assembleKernel(file: string): Promise<Uint8Array> {
  const source = join(packageRoot, 'app', 'learning', file);
  const module = (await loadWabt()).parseWat(source, readFileSync(source, 'utf8'), { simd: true, threads: true });
  return module.toBinary({}).buffer;
}
