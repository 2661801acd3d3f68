import { dirname, resolve } from 'node:path';
import type { Reading } from '../../../app/formats/import/read-bundle.ts';
import { CORPUS_FOLDERS } from '../../store/outgoing.ts';
import type { Store } from '../../store/store.ts';
import { realPath } from '../outputs/paths.ts';
import { recordsAbove } from '../outputs/records.ts';

/** Notes the topic folders that papers came from, so that no export is written over them. Our own outputs are none. */
export function noteCorpusFolders(store: Store, readings: readonly Reading[]): void {
  const recordOf = recordsAbove();
  const papers = readings.flatMap(({ paperLocation }) => paperLocation ?? []);
  const folders = papers.filter((path) => !recordOf(resolve(path))).map((path) => realPath(dirname(dirname(path))));
  if (folders.length === 0) return;
  store.setLocal(CORPUS_FOLDERS, [...new Set([...(store.local<string[]>(CORPUS_FOLDERS) ?? []), ...folders])]);
}
