import type { Bundle } from '../../../app/formats/import/layout.ts';
import { readBundle, type Reading } from '../../../app/formats/import/read-bundle.ts';
import { bytesOf, survey, type FoundFile, type Survey } from '../corpus/input-files.ts';

export const tasks = {
  survey: (paths: string[]): Survey[] => paths.map(survey),
  read: (bundles: Bundle<FoundFile>[]): Reading[] => bundles.map((bundle) => readBundle(bundle, bytesOf)),
};
