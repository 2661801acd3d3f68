import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import type { Bundle } from '../../../app/formats/import/layout.ts';
import { readBundle, type Reading } from '../../../app/formats/import/read-bundle.ts';
import { resourcePath } from '../../locations.ts';
import { arePapers } from '../../readers/destination.ts';
import { survey, type FoundFile, type Survey } from '../../readers/input-files.ts';
import { loadBundle } from '../../readers/load-files.ts';

export const tasks = {
  arePapers,

  async survey(paths: string[]): Promise<Survey[]> {
    const surveys: Survey[] = [];
    for (const path of paths) surveys.push(await survey(path));
    return surveys;
  },

  async read(bundles: Bundle<FoundFile>[]): Promise<Reading[]> {
    const readings: Reading[] = [];
    for (const bundle of bundles) readings.push(readBundle(bundle, await loadBundle(bundle)));
    // The program's own folder may be elsewhere at its next start, as an AppImage's always is.
    for (const { source } of readings.flatMap(({ pdfs }) => pdfs)) {
      if (source.path?.startsWith(resourcePath('example', sep))) source.bytes = readFileSync(source.path);
    }
    return readings;
  },
};
