import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromFileName } from '../../../app/model/file-name.ts';
import type { Store } from '../../store/store.ts';
import type { Outputs } from '../write-outputs.ts';
import { GOLD } from './exported-topics.ts';

/** Tells the names of `Task1` files that this project can write again at any time. */
function ownTask1Names(store: Store): (name: string) => boolean {
  const topics = new Set(store.topicIds());
  const annotators = new Set([GOLD, ...store.revisions('judgement').map(({ author }) => author)]);
  return (name) => {
    const stem = name.endsWith('.csv') ? fromFileName(name.slice(0, -4)).trim() : '';
    return [...stem.matchAll(/_/g)].some(
      ({ index }) => topics.has(stem.slice(0, index)) && annotators.has(stem.slice(index + 1)),
    );
  };
}

const listed = (names: string[]): string =>
  names.slice(0, 5).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');

/**
 * The scorer reads every file in `Task1`, so those of an earlier export of this project are removed. Any other file
 * beside the new ones may be someone's only copy: it stays, with a warning.
 */
export function clearStaleFiles(store: Store, folder: string, outputs: Outputs, task1: boolean): string[] {
  // Where the disk ignores case, an overwritten file keeps its old spelling.
  const key = (path: string): string => path.normalize('NFC').toLowerCase();
  const written = new Set([...outputs.keys()].map(key));
  const parts = new Set([...(task1 ? ['Task1'] : []), ...[...outputs.keys()].map(dirname)]);
  const others = [...parts]
    .filter((part) => part !== '.' && existsSync(join(folder, part)))
    .flatMap((part) =>
      readdirSync(join(folder, part), { withFileTypes: true }).flatMap((entry) =>
        entry.isFile() && !entry.name.startsWith('.') ? `${part}/${entry.name}` : [],
      ),
    )
    .filter((path) => !written.has(key(path)));
  const isOwn = ownTask1Names(store);
  const { stale = [], foreign = [] } = Object.groupBy(others, (path) =>
    task1 && isOwn(path.slice('Task1/'.length)) ? 'stale' : 'foreign',
  );
  for (const path of stale) rmSync(join(folder, path));
  return [
    ...(stale.length > 0 ? [`Files of an earlier export were removed: ${listed(stale)}.`] : []),
    ...(foreign.length > 0
      ? [`Files that are not part of this export lie among it: ${listed(foreign)}. Move them away before scoring.`]
      : []),
  ];
}
