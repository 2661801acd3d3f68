import { basename, dirname, resolve } from 'node:path';
import { articleOfPaper, detailsOf, type Article, type Details } from '../../../app/formats/articles/article.ts';
import { surnameOf } from '../../../app/formats/articles/authors.ts';
import { identifierKeys } from '../../../app/formats/articles/identifiers.ts';
import { identifiersOf, type Paper } from '../../../app/model/paper.ts';
import { folded } from '../../../app/text/mend.ts';
import { keptReadings } from '../../store/readings.ts';
import type { Store } from '../../store/store.ts';
import { referencePaper } from '../project/topics.ts';
import type { PaperFile } from './files.ts';
import { byReadability, SAME_PAPER, SAME_VERSION, sharedText } from './same-works.ts';
import { MAX_ID_LENGTH } from './typed.ts';

export type Reading = Pick<PaperFile, 'work' | 'article' | 'pdf'>;

/** One paper, in however many forms the project and the new files hold it. */
export interface DistinctPaper extends Reading {
  /** The new files that hold it, the best first. */
  files: PaperFile[];
  /** Its edition, where it is a topic already. */
  stored: Paper | null;
  /** As the project kept it from an earlier folder. */
  kept: Reading | null;
}

type Form = Reading & { file?: PaperFile; stored?: Paper };

/** So many papers that share a title or a name are compared with the next, which keeps the work linear. */
const MAX_COMPARED = 8;

function keysOf({ work, article }: Form): string[] {
  const title = folded(article.title);
  return [...identifierKeys(article), `name ${work}`, `title ${title} ${article.year}`, `title ${title}`];
}

function isSame(a: Form, b: Form): boolean {
  const kinds = (['doi', 'pmid', 'arxiv'] as const).filter((kind) => a.article[kind] && b.article[kind]);
  const sharesId = kinds.some((kind) => a.article[kind] === b.article[kind]);
  const sharesTitle = folded(a.article.title) === folded(b.article.title);
  if (sharesId && sharesTitle) return true;
  const [first, other] = [a, b].map(({ article }) => folded(surnameOf(article.authors[0] ?? '')));
  const isRenamed = !sharesId && !sharesTitle;
  // A PDF may be so badly read that only its name and its text show which paper it is.
  const mayBeMisread = isRenamed && (a.pdf !== null || b.pdf !== null);
  if (first && other && first !== other && !mayBeMisread) return false;
  const { least, most } = sharedText(a.article, b.article);
  // A DOI may have been read in part, so the text can overrule it.
  if (kinds.length > 0 && !sharesId) return sharesTitle && least > SAME_VERSION;
  if (isRenamed)
    return mayBeMisread && !(a.file?.pdf && b.file?.pdf)
      ? most > SAME_PAPER
      : !(a.file && b.file) && least > SAME_VERSION;
  return sharesId || a.work === b.work || !a.pdf !== !b.pdf ? most > SAME_PAPER : least > SAME_VERSION;
}

function grouped(forms: readonly Form[]): Form[][] {
  const groups: Form[][] = [];
  const byKey = new Map<string, Form[][]>();
  for (const form of forms) {
    const keys = keysOf(form);
    const near = new Set(keys.flatMap((key) => byKey.get(key)?.slice(-MAX_COMPARED) ?? []));
    const known = form.stored
      ? undefined
      : [...near].find((group) => group.slice(0, 3).some((other) => isSame(other, form)));
    const group = known ?? groups[groups.push([]) - 1]!;
    group.push(form);
    for (const key of keys)
      if (byKey.get(key)?.at(-1) !== group && !byKey.get(key)?.push(group)) byKey.set(key, [group]);
  }
  return groups;
}

/** The first form's details, with their gaps filled from the others. */
function mergedDetails(forms: readonly Details[]): Details {
  return forms.map(detailsOf).reduce((own, other) => ({
    title: own.title || other.title,
    authors: own.authors.length > 0 ? own.authors : other.authors,
    year: own.year || other.year,
    ...identifiersOf({ ...other, ...own }),
  }));
}

/** A file's name, and where that is taken its folder's too, or a number. Some disks do not tell capitals apart. */
function namerOf(groups: readonly Form[][]): (first: Form) => string {
  const uses = Map.groupBy(groups, ([first]) => first!.work.toLowerCase());
  const taken = new Set<string>();
  // The topics come first, and then the kept papers, so each gives way only to those before it.
  return ({ work, file, stored }) => {
    if (stored || (!file && !taken.has(work.toLowerCase()))) return (taken.add(work.toLowerCase()), work);
    const isShared = file && uses.get(work.toLowerCase())!.length > 1;
    const whole = (isShared ? `${basename(dirname(resolve(file.path)))}-${work}` : work).replace(/\p{Cc}/gu, ' ');
    const name = whole
      .slice(0, MAX_ID_LENGTH - 6)
      .toWellFormed()
      .trim();
    let id = name;
    for (let number = 2; taken.has(id.toLowerCase()); number++) id = `${name}-${number}`;
    taken.add(id.toLowerCase());
    return id;
  };
}

/** The project's topics, the papers that it kept from earlier folders, and these files. Known papers keep their ids. */
export function distinctPapers(store: Store, files: readonly PaperFile[]): DistinctPaper[] {
  const topics = store.topicIds().map((work): Form => {
    const stored = referencePaper(store, work);
    return { work, article: articleOfPaper(stored), pdf: null, stored };
  });
  const read = files
    .toSorted((a, b) => byReadability(a, b) || a.work.length - b.work.length)
    .map((file): Form => ({ ...file, file }));
  const groups = grouped([...topics, ...keptReadings<Reading>(store), ...read]);
  const nameOf = namerOf(groups);
  return groups.map((forms) => {
    const [first] = forms as [Form];
    const kept = forms.find(({ file, stored }) => !file && !stored) ?? null;
    const article: Article = {
      ...(forms.find(({ stored }) => !stored) ?? first).article,
      ...mergedDetails(forms.map((form) => form.article)),
    };
    return {
      work: nameOf(first),
      article,
      // A file that is at hand is better than one that was.
      pdf: forms.find(({ file, pdf }) => file && pdf)?.pdf ?? kept?.pdf ?? null,
      files: forms.flatMap(({ file }) => file ?? []),
      stored: first.stored ?? null,
      kept,
    };
  });
}
