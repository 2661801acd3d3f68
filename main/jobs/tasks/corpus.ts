import type { Bundle } from '../../../app/formats/import/layout.ts';
import { readBundle, type Reading } from '../../../app/formats/import/read-bundle.ts';
import { survey, type FoundFile, type Survey } from '../corpus/input-files.ts';
import { loadBundle } from '../corpus/load-files.ts';

export const tasks = {
  async survey(paths: string[]): Promise<Survey[]> {
    const surveys: Survey[] = [];
    for (const path of paths) surveys.push(await survey(path));
    return surveys;
  },

  async read(bundles: Bundle<FoundFile>[]): Promise<Reading[]> {
    const readings: Reading[] = [];
    for (const bundle of bundles) readings.push(readBundle(bundle, await loadBundle(bundle)));
    return readings;
  },
};
