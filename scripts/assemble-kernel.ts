import { writeFileSync } from 'node:fs';
import { resourcePath } from '../main/jobs/locations.ts';
import { assembleKernel } from './resources/kernel.ts';

writeFileSync(resourcePath('vectors', 'skip-gram.wasm'), await assembleKernel());
