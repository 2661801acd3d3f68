import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot, resourcePath } from '../main/locations.ts';
import { assembleKernel } from './resources/kernel.ts';

writeFileSync(resourcePath('vectors', 'skip-gram.wasm'), await assembleKernel('word2vec/skip-gram.wat'));
// Methods read no files, so this one goes into the source.
writeFileSync(
  join(packageRoot, 'app', 'learning', 'matrix-binary.ts'),
  `// Written by scripts/assemble-kernels.ts from matrix.wat.
// prettier-ignore
export const MATRIX_BINARY: number[] = [${(await assembleKernel('matrix.wat')).join()}];\n`,
);
