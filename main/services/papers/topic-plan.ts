import { basename } from 'node:path';
import type { CitingReview, TopicPlan, TopicReview } from '../../../app/api/papers.ts';
import { articleOfPaper, paperOfArticle, type Article, type Details } from '../../../app/formats/articles/article.ts';
import { completedDetails, findCitances } from '../../../app/formats/citations/citances.ts';
import { findEntries } from '../../../app/formats/citations/entries.ts';
import { lettersAndDigits } from '../../../app/model/citance.ts';
import { identifiersOf, type Paper } from '../../../app/model/paper.ts';
import { Refusal, type Notice } from '../../../app/model/refusal.ts';
import { shareIn, sidsOfQuote } from '../../../app/text/overlap.ts';
import { keepNewReadings } from '../../store/readings.ts';
import { paperOf, referencePaper } from '../project/topics.ts';
import type { Steps } from '../steps.ts';
import type { Job, Workspace } from '../workspace.ts';
import { addCitingPaper, idTaken } from './citing-paper.ts';
import { fileRead, paperRead, type PaperFile } from './files.ts';
import { takeIn } from './intake.ts';
import { byReadability, originalsOf, SAME_PAPER, samePaper, textOfArticle } from './same-works.ts';
import { topicAdditions } from './topic-additions.ts';
import { topicId, typedDetails } from './typed.ts';
import { Unticked } from './unticked.ts';

type Choice = TopicPlan['files'][number];
type Citing = PaperFile & Choice;

/** One file for each work. */
function distinctWorks(papers: readonly Citing[], notices: Notice[]): Citing[] {
  return [...Map.groupBy(papers, ({ work }) => work).values()].map((files) => {
    const [best, ...others] = files.toSorted(byReadability) as [Citing, ...Citing[]];
    const copies = others.filter(({ file, article }) => {
      if (samePaper(textOfArticle(article), textOfArticle(best.article))) return true;
      notices.push({
        level: 'refused',
        file,
        place: '',
        message: `${best.file} has the same id, "${best.work}". Rename one of them.`,
      });
      return false;
    });
    return { ...best, pdf: [best, ...copies].find(({ pdf }) => pdf)?.pdf ?? null };
  });
}

/** The reference paper as it will be stored, and what to look for in bibliographies. A stored paper keeps its text. */
function referenceOf(
  topic: string,
  file: PaperFile | null,
  stored: Paper | null,
  typed: Partial<Details>,
  citing: readonly Article[],
): { paper: Paper; sought: Details } {
  if (stored && file && !samePaper(textOfArticle(file.article), stored.text)) {
    const message = `${file.file}: the project already has a topic "${topic}", about another paper ("${stored.title}"). Choose another id.`;
    throw new Refusal('bad-input', message);
  }
  const article = stored ? articleOfPaper(stored) : file!.article;
  const read =
    file && article.authors.length === 0
      ? { ...file.article, title: article.title }
      : { ...identifiersOf(file?.article ?? {}), ...article };
  const sought = completedDetails({ ...read, ...typed }, citing);
  const { title, authors, year } = stored ? { ...stored, ...typed } : sought;
  const isUnchanged =
    stored && JSON.stringify([title, authors, year]) === JSON.stringify([stored.title, stored.authors, stored.year]);
  return { paper: isUnchanged ? stored : paperOfArticle({ ...article, title, authors, year }, topic), sought };
}

/** Works out what a plan adds to the project, without adding it until `save` is called. */
export function planTopic(
  workspace: Workspace,
  plan: TopicPlan,
): { review: TopicReview; save: (job: Job) => Promise<void> } {
  const { store } = workspace;
  const topic = topicId(plan.topic);
  const reference = plan.reference === null ? null : paperRead(workspace, plan.reference);
  const stored = reference ? paperOf(store, topic, topic) : referencePaper(store, topic);
  const referenceText = stored?.text ?? textOfArticle(reference!.article);
  const notices: Notice[] = [];
  const refuse = (file: string, message: string): [] => (
    notices.push({ level: 'refused', file, place: '', message }),
    []
  );

  const files = plan.files.map((choice) => ({ ...fileRead(workspace, choice.file), ...choice }));
  const lists = files.filter((file) => file.kind === 'list');
  const papers = files.filter((file) => file.kind === 'paper');
  const isReference = ({ work, article }: PaperFile): boolean => {
    const share = shareIn(textOfArticle(article), referenceText);
    return share > (work === topic || work === reference?.work ? SAME_PAPER : 0.95);
  };
  const copies = papers.filter(isReference);
  const others = papers.filter((paper) => !copies.includes(paper));
  const works = new Set(store.revisions('edition', topic).map(({ subject }) => subject));
  const originals = originalsOf(
    others,
    [...works].flatMap((work) => (work !== topic && paperOf(store, topic, work)) || []),
  );
  const renamed = new Map([...originals].map(([copy, work]) => [copy.work, work]));
  for (const [{ file }, work] of originals) {
    notices.push({ level: 'repaired', file, place: '', message: `it is the same paper as ${work}, and counts once.` });
  }
  const citing = distinctWorks(
    [...others.filter((file) => !originals.has(file)), ...others.filter((file) => originals.has(file))].map((file) => ({
      ...file,
      work: originals.get(file) ?? file.work,
    })),
    notices,
  );

  const additions = topicAdditions(workspace, topic);
  const { paper, sought } = referenceOf(
    topic,
    reference,
    stored,
    typedDetails(plan.typed),
    citing.map(({ article }) => article),
  );
  additions.addPaper(paper, [reference, ...copies].find((file) => file?.pdf)?.pdf ?? null);

  const listed = new Set(
    lists.flatMap(({ citances }) => citances.map((citance) => renamed.get(citance.citing) ?? citance.citing)),
  );
  const unticked = new Unticked(store, paper);
  const editions = new Map<string, Paper>();
  const reviews = citing.flatMap((file): CitingReview | [] => {
    const { work, article } = file;
    const indexes = file.entry === undefined ? findEntries(article.bibliography, sought) : [file.entry];
    const found = unticked.chosen(file, listed.has(work) ? [] : findCitances(article, sought, indexes));
    const added = addCitingPaper(store, additions, { fresh: paperOfArticle(article, work), pdf: file.pdf }, found);
    if (!added) return refuse(file.file, idTaken(work));
    editions.set(work, added.edition);
    const [index = -1] = indexes;
    const entry = article.bibliography[index];
    return { file: file.file, work, entry: entry ? { index, text: entry.text } : null, citances: added.citances };
  });

  const rows = new Set<string>();
  for (const { file, citances } of lists) {
    const own: CitingReview = { file, work: '', entry: null, citances: [] };
    for (const { citing: named, text, marker, sids: given } of citances) {
      const work = renamed.get(named) ?? named;
      const row = JSON.stringify([work, lettersAndDigits(text), marker]);
      const message = `"${text.slice(0, 40)}" is listed twice, and counts once.`;
      if (rows.has(row)) {
        notices.push({ level: 'repaired', file, place: '', message });
        continue;
      }
      rows.add(row);
      const edition = editions.get(work) ?? (work === topic ? null : paperOf(store, topic, work));
      const sids = edition ? sidsOfQuote(edition, text) : given;
      const isNew = additions.addCitance({ citing: work || basename(file).replace(/\.\w+$/, ''), text, marker, sids });
      (reviews.find((review) => review.work === work) ?? own).citances.push({ text, marker, sids, isNew });
    }
    if (own.citances.length > 0) reviews.push(own);
  }

  const { authors, year } = sought;
  const review = {
    topic,
    title: paper.title,
    authors,
    year,
    sentences: paper.sentences.length,
    citing: reviews,
    notices,
  };
  function* adding(): Steps<void> {
    yield { step: `Adding ${topic}`, done: 0, total: 1 };
    unticked.save();
    additions.save(notices);
    const read = [
      ...(reference ? [{ ...reference, work: topic, article: { ...reference.article, ...sought } }] : []),
      ...citing,
    ];
    keepNewReadings(
      store,
      read.map(({ work, article, pdf }) => ({ work, article, pdf })),
    );
  }
  const named = [...(reference ? [reference] : []), ...files].map(({ file }) => file);
  return { review, save: (job) => takeIn(workspace, named, adding, job) };
}
