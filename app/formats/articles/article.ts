import { buildPaper, identifiersOf, textOf } from '../../model/paper.ts';
import type { Identifiers, Paper, PaperDraft, Section, Sentence } from '../../model/paper.ts';
import { bylineOf } from './byline.ts';

/** What tells one work from another in a bibliography. */
export type Details = Pick<Paper, 'title' | 'authors' | 'year'> & Identifiers;

/** An entry of a bibliography. */
export interface Entry {
  /** What the text cites it by, such as "12" or "Kogure 90"; empty where it is cited by author and year. */
  label: string;
  text: string;
}

/** A citation that the file's markup states. */
export interface Link {
  /** An index into the bibliography. */
  entry: number;
  marker: string;
}

export interface ArticleSentence extends Pick<Sentence, 'table' | 'unsure'> {
  text: string;
  links?: Link[];
}

export interface ArticleSection extends Section {
  sentences: ArticleSentence[];
}

/** A paper as it was read from a file, before it has an id in a topic. */
export interface Article extends Details, Pick<Paper, 'origin'> {
  sections: (Section & { sentences: (ArticleSentence & PaperDraft['sections'][number]['sentences'][number])[] })[];
  bibliography: Entry[];
  /** What its file calls it, where a file holds several. */
  ownId?: string;
}

export function detailsOf(work: Details): Details {
  return { title: work.title, authors: work.authors, year: work.year, ...identifiersOf(work) };
}

/** A rule in place of the names means those of the entry before. */
function withRepeatedAuthors(bibliography: readonly Entry[]): Entry[] {
  let before = '';
  return bibliography.map((entry) => {
    const rule = /^(?:[—―⸺⸻][—―⸺⸻ ]*|[_–-]{2,}|[–-](?=[.,]? \(?\d{4})|Idem\b)/.exec(entry.text)?.[0];
    before = rule ? before.slice(0, bylineOf(before).length) + entry.text.slice(rule.trimEnd().length) : entry.text;
    return { ...entry, text: before };
  });
}

/**
 * Numbers the sentences as the corpus does: sid 0 is kept for the title, and each section counts its own from 1.
 * A numbered heading stays even if its first subsection follows at once.
 */
export function extractedArticle(details: Details, sections: ArticleSection[], bibliography: Entry[]): Article {
  let sid = 0;
  const numbered = sections
    .filter(({ number, sentences }) => sentences.length > 0 || number !== '')
    .map((section) => ({
      ...section,
      sentences: section.sentences.map((sentence, index) => ({ ...sentence, sid: ++sid, ssid: String(index + 1) })),
    }));
  return { ...details, origin: 'extracted', sections: numbered, bibliography: withRepeatedAuthors(bibliography) };
}

/** An extracted paper's first sentence is its title, as corrected. */
export function paperOfArticle(article: Article, work: string): Paper {
  const { origin, title, sections } = article;
  const text = title || work;
  const heading = { kind: 'title' as const, number: '', title: '', sentences: [{ sid: 0, ssid: '', text }] };
  const parts = origin === 'corpus' ? sections : [heading, ...sections.filter(({ kind }) => kind !== 'title')];
  return buildPaper({ ...detailsOf(article), work, origin, title: text, sections: parts });
}

export function articleOfPaper(paper: Paper): Article {
  const bySection = Map.groupBy(paper.sentences, ({ section }) => section);
  const sections = paper.sections.map((section, index) => ({
    ...section,
    sentences: (bySection.get(index) ?? []).map((sentence) => ({ ...sentence, text: textOf(paper, sentence) })),
  }));
  return { ...detailsOf(paper), origin: paper.origin, sections, bibliography: [] };
}

/** All but the title. */
export function sentencesOfArticle({ sections }: Article): Article['sections'][number]['sentences'] {
  return sections.flatMap(({ kind, sentences }) => (kind === 'title' ? [] : sentences));
}

export const YEAR = /(?<![\d/.–-])(?:19|20)\d\d(?![\d–])/;
