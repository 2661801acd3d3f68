import type { paperRequests } from '../../../app/api/papers.ts';
import { sentencesOfArticle } from '../../../app/formats/articles/article.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import type { Handlers } from '../workspace.ts';
import { citedPaper } from './cited-paper.ts';
import { filesAt, filesRead, LIST_ENDING, paperRead, readFiles, unusableCard, type Wanted } from './files.ts';
import { pdfWithBoxes, worksWithPdf } from './pdfs.ts';
import { planTopic } from './topic-plan.ts';

export const paperHandlers: Handlers<typeof paperRequests> = {
  async 'papers.read'(workspace, { paths }, job) {
    const notices: Notice[] = [];
    const files = new Set(paths.flatMap(({ chosenPath }) => filesAt(chosenPath, notices)));
    const wanted = [...files].map((file): Wanted => ({ file, kind: LIST_ENDING.test(file) ? 'list' : 'paper' }));
    return [...(await readFiles(workspace, wanted, job)), ...notices.map(unusableCard)];
  },
  'papers.arePapers': ({ pool }, { paths }, { signal }) =>
    pool.run(
      'corpus',
      'arePapers',
      paths.map(({ chosenPath }) => chosenPath),
      { lane: 'reading', signal },
    ),
  'papers.cited': citedPaper,
  'papers.text'(workspace, { file }) {
    const { article } = paperRead(workspace, file);
    const sentences = sentencesOfArticle(article).flatMap(({ sid, text }) => (sid === null ? [] : { sid, text }));
    return { sentences, bibliography: article.bibliography };
  },
  'papers.review': (workspace, plan) => planTopic(workspace, plan).review,
  'papers.add'(workspace, plan) {
    const { review, save } = planTopic(workspace, plan);
    save();
    return review;
  },
  'papers.forget': (workspace) => (workspace.kept(filesRead).clear(), null),
  'papers.withPdf': ({ store }, { topic }) => worksWithPdf(store, topic),
  'papers.pdf': pdfWithBoxes,
};
