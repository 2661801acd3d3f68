import type { FolderCiter, FolderPaper, FolderPlan } from '../../../app/api/papers.ts';
import { detailsOf, paperOfArticle } from '../../../app/formats/articles/article.ts';
import { findCitances } from '../../../app/formats/citations/citances.ts';
import { completedFrom } from '../../../app/formats/citations/entries.ts';
import { linkerOf } from '../../../app/formats/citations/links.ts';
import { byText, canonicalJson } from '../../../app/model/identity.ts';
import type { Paper } from '../../../app/model/paper.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { cached } from '../../../app/text/cached.ts';
import { keepReadings } from '../../store/readings.ts';
import type { Steps } from '../steps.ts';
import type { Workspace } from '../workspace.ts';
import { addCitingPaper, idTaken } from './citing-paper.ts';
import { distinctPapers, type DistinctPaper, type Reading } from './distinct-papers.ts';
import { paperRead } from './files.ts';
import { originalsOf } from './same-works.ts';
import { topicAdditions, type TopicAdditions } from './topic-additions.ts';
import { typedDetails } from './typed.ts';
import { Unticked } from './unticked.ts';

interface Link {
  citing: DistinctPaper;
  /** The cited paper's places in its bibliography. */
  entries: number[];
}

export interface PlannedFolder {
  /** The new papers, and those of the project that they cite or are cited by. */
  papers: FolderPaper[];
  notices: Notice[];
  /** Makes or extends these topics. Run it in a transaction. */
  adding: (topics: readonly string[]) => Steps<void>;
}

const isNew = ({ files }: DistinctPaper): boolean => files.length > 0;
const editionOf = cached(({ article }: DistinctPaper, work: string): Paper => paperOfArticle(article, work));

/** Who cites each paper, where a new file has a part in it. A topic that is there has its earlier citers already. */
function* linksAmong(papers: readonly DistinctPaper[]): Steps<Map<DistinctPaper, Link[]>> {
  const listedIn = linkerOf(papers.map(({ article }) => article));
  const links: (Link & { cited: DistinctPaper })[] = [];
  for (const [done, citing] of papers.entries()) {
    yield { step: 'Finding who cites whom', done, total: papers.length };
    for (const [index, entries] of listedIn(citing.article.bibliography)) {
      if (papers[index] !== citing) links.push({ cited: papers[index]!, citing, entries });
    }
  }
  const concerned = [...Map.groupBy(links, ({ cited }) => cited)].flatMap(([cited, own]) => {
    const fresh = isNew(cited) ? own : own.filter(({ citing }) => isNew(citing));
    return fresh.length === 0 ? [] : [[cited, cited.stored ? fresh : own] as const];
  });
  return new Map(concerned);
}

/** A topic may hold a citing paper under the name that another copy of it had. */
function namesInTopic(
  { store }: Workspace,
  { topic, editions }: TopicAdditions,
  links: readonly Link[],
): Map<Reading, string> {
  const unknown = links.map(({ citing }) => citing).filter(({ work }) => !editions.has(work));
  const held =
    unknown.length === 0 ? [] : [...editions].flatMap(([work, id]) => (work !== topic && store.paper(id)) || []);
  return held.length === 0 ? new Map<Reading, string>() : originalsOf(unknown, held);
}

function planCited(
  workspace: Workspace,
  cited: DistinctPaper,
  links: readonly Link[],
  plan: FolderPlan,
  notices: Notice[],
): { citedBy: FolderCiter[]; save: () => void } {
  const { store } = workspace;
  const additions = topicAdditions(workspace, cited.work);
  const paper = cited.stored ?? editionOf(cited, cited.work);
  additions.addPaper(paper, cited.pdf);
  const [unticked, names] = [new Unticked(store, paper), namesInTopic(workspace, additions, links)];
  const citedBy = links.flatMap(({ citing, entries }): FolderCiter | [] => {
    const { article, pdf } = citing;
    const work = names.get(citing) ?? citing.work;
    const dropped = plan.dropped.flatMap((one) =>
      one.topic === cited.work && one.citing === citing.work ? one.sid : [],
    );
    const found = unticked.chosen({ work, article, added: [], dropped }, findCitances(article, cited.article, entries));
    const added = addCitingPaper(store, additions, { fresh: editionOf(citing, work), pdf }, found);
    if (!added)
      notices.push({ level: 'refused', file: citing.files[0]?.file ?? work, place: '', message: idTaken(work) });
    return added ? { id: citing.work, citances: added.citances } : [];
  });
  return { citedBy, save: () => (unticked.save(), additions.save(notices)) };
}

function hasChanged({ kept, article, pdf, work }: DistinctPaper): boolean {
  return (
    canonicalJson([work, detailsOf(article), pdf]) !==
    canonicalJson(kept && [kept.work, detailsOf(kept.article), kept.pdf])
  );
}

/** Works out who cites whom among some files and the project's papers, and what that would add to the project. */
export function* planFolder(workspace: Workspace, plan: FolderPlan): Steps<PlannedFolder> {
  const { store } = workspace;
  const papers = distinctPapers(
    store,
    plan.files.map((file) => paperRead(workspace, file)),
  ).sort((a, b) => byText(a.work, b.work));
  const typed = new Map(plan.typed.map(({ id, ...details }) => [id, typedDetails(details)]));
  for (const paper of papers) paper.article = { ...paper.article, ...(!paper.stored && typed.get(paper.work)) };
  const links = yield* linksAmong(papers);
  for (const [cited, own] of links) {
    const entries = own.map(({ citing, entries: [first] }) => citing.article.bibliography[first!]!);
    cited.article = { ...cited.article, ...completedFrom(entries, cited.article) };
  }
  const notices: Notice[] = [];
  const topics = new Map<string, ReturnType<typeof planCited>>();
  for (const [cited, own] of links) {
    yield { step: 'Finding citances', done: topics.size, total: links.size };
    topics.set(cited.work, planCited(workspace, cited, own, plan, notices));
  }
  const citing = new Set([...links.values()].flat().map((link) => link.citing));
  return {
    papers: papers
      .filter((paper) => isNew(paper) || links.has(paper) || citing.has(paper))
      .map(({ work, article, files, stored }) => ({
        id: work,
        ...detailsOf(article),
        files: files.map(({ file }) => file),
        isTopic: stored !== null,
        citedBy: topics.get(work)?.citedBy ?? [],
      })),
    notices,
    *adding(chosen) {
      for (const [done, id] of chosen.entries()) {
        yield { step: `Adding ${id}`, done, total: chosen.length };
        topics.get(id)?.save();
      }
      const readings = papers.filter((paper) => (isNew(paper) || paper.kept) && hasChanged(paper));
      keepReadings(
        store,
        readings.map(({ work, article, pdf }): Reading => ({ work, article, pdf })),
      );
    },
  };
}
