import type { paperRequests } from '../../../app/api/papers.ts';
import { sentencesOfArticle } from '../../../app/formats/articles/article.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { stepwise } from '../steps.ts';
import type { Handlers } from '../workspace.ts';
import { citedPaper } from './cited-paper.ts';
import { filesRead, paperRead, readFiles, unusableCard, type Wanted } from './files.ts';
import { planFolder } from './folder-plan.ts';
import { takeIn } from './intake.ts';
import { filesAt, LIST_ENDING } from './paths.ts';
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
  async 'papers.add'(workspace, plan, job) {
    const { review, save } = planTopic(workspace, plan);
    await save(job);
    return review;
  },
  async 'papers.reviewFolder'(workspace, plan, job) {
    const { papers, notices } = await stepwise(planFolder(workspace, plan), job);
    return { papers, notices };
  },
  async 'papers.addFolder'(workspace, { topics, ...plan }, job) {
    const { papers, notices, adding } = await stepwise(planFolder(workspace, plan), job);
    await takeIn(workspace, plan.files, () => adding(topics), job);
    return { papers: papers.filter(({ id }) => topics.includes(id)), notices };
  },
  'papers.forget': (workspace) => (workspace.kept(filesRead).clear(), null),
  'papers.withPdf': ({ store }, { topic }) => worksWithPdf(store, topic),
  'papers.pdf': pdfWithBoxes,
};
