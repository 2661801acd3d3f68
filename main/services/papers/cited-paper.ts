import type { CitedPaper } from '../../../app/api/papers.ts';
import { citersOf, mostCited } from '../../../app/formats/citations/citances.ts';
import { editionId } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { paperRead } from './files.ts';

/** What these papers cite most: one of themselves, or else a topic that the project has. */
export function citedPaper(workspace: Workspace, { files }: { files: string[] }): CitedPaper {
  const { store } = workspace;
  const articles = files.map((file) => paperRead(workspace, file).article);
  const [own, citers] = [mostCited(articles), citersOf(articles)];
  const titles = new Map(
    store.all<{ id: string; title: string }>('SELECT id, title FROM papers').map(({ id, title }) => [id, title]),
  );
  let [topic, most]: [string | null, number] = [null, own === null ? 0 : citers(articles[own]!.title)];
  for (const id of store.topicIds()) {
    const count = citers(titles.get(editionId(store, id, id) ?? '') ?? '');
    if (count > most) [topic, most] = [id, count];
  }
  return { file: files[own ?? -1] ?? null, topic };
}
