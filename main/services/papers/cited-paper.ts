import type { CitedPaper } from '../../../app/api/papers.ts';
import { detailsOf, type Details } from '../../../app/formats/articles/article.ts';
import { linkerOf } from '../../../app/formats/citations/links.ts';
import { commonest } from '../../../app/text/commonest.ts';
import { referencePaper } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { paperRead } from './files.ts';

/** What these papers cite most: one of themselves, or else a topic that the project has. */
export function citedPaper(workspace: Workspace, { files }: { files: string[] }): CitedPaper {
  const { store } = workspace;
  const articles = files.map((file) => paperRead(workspace, file).article);
  const mostCited = (works: readonly Details[]): { index: number; count: number } => {
    const listedIn = linkerOf(works);
    const cited = articles.flatMap((citing) =>
      [...listedIn(citing.bibliography).keys()].filter((at) => works[at]!.title !== citing.title),
    );
    const index = commonest(cited, (at) => at) ?? -1;
    return { index, count: cited.filter((at) => at === index).length };
  };
  const topics = store.topicIds();
  const [own, held] = [mostCited(articles), mostCited(topics.map((id) => detailsOf(referencePaper(store, id))))];
  return { file: files[own.index] ?? null, topic: held.count > own.count ? topics[held.index]! : null };
}
