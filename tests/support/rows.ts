import type { Store } from '../../main/store/store.ts';

/** Every row of a project. */
export function rowsIn(store: Store) {
  return {
    papers: store.json('SELECT json FROM papers ORDER BY id'),
    citances: store.json('SELECT json FROM citances ORDER BY digest'),
    revisions: store.allRevisions(),
    sources: store.all('SELECT id, name, path, bytes FROM sources ORDER BY id'),
  };
}
