import { dirname, resolve } from 'node:path';
import type { Reading } from '../../../app/formats/import/read-bundle.ts';
import { CORPUS_FOLDERS } from '../../store/outgoing.ts';
import type { Store } from '../../store/store.ts';
import { realPath } from '../outputs/paths.ts';
import { recordsAbove } from '../outputs/records.ts';

/** Notes the topic folders and data sets that papers came from, so that no export is written over them. Our own outputs are none. */
export function noteCorpusFolders(store: Store, readings: readonly Reading[]): void {
  const recordOf = recordsAbove();
  const sources = readings.flatMap(({ paperLocation, dataSetFiles = [] }) => [
    ...(paperLocation ? [{ file: paperLocation, whole: dirname(dirname(paperLocation)) }] : []),
    // A data set that was chosen by its files may lie among anything.
    ...dataSetFiles.flatMap(({ location, named }) =>
      location ? { file: location, whole: named ? location : dirname(location) } : [],
    ),
  ]);
  const folders = sources.filter(({ file }) => !recordOf(resolve(file))).map(({ whole }) => realPath(whole));
  if (folders.length === 0) return;
  store.setLocal(CORPUS_FOLDERS, [...new Set([...(store.local<string[]>(CORPUS_FOLDERS) ?? []), ...folders])]);
}
