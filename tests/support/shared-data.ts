import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Public corpora and samples are not part of the project. Tests that need them skip where this folder is absent. */
const sharedFolder = process.env.CITESPAN_SHARED ?? join(import.meta.dirname, '..', '..', '..', 'shared');
export const hasShared = existsSync(join(sharedFolder, 'data', 'cl-scisumm'));

export const corpusPath = (...parts: string[]) => join(sharedFolder, 'data', 'cl-scisumm', ...parts);
export const biomedicalPath = (...parts: string[]) => join(sharedFolder, 'data', 'citation-integrity', 'dev', ...parts);
export const samplePath = (...parts: string[]) => join(sharedFolder, 'data', 'samples', ...parts);
export const examplePath = (...parts: string[]) =>
  join(import.meta.dirname, '..', '..', 'resources', 'example', ...parts);
