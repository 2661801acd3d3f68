import { buildPaper, textOf, type Paper, type PaperDraft, type Section } from '../../model/paper.ts';

/** What tells one work from another in a bibliography. */
export interface Details extends Pick<Paper, 'title' | 'authors' | 'year'> {
  /** Its DOI and PubMed id, where known. */
  ids: string[];
}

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

export interface ArticleSentence {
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
  return { ...details, origin: 'extracted', sections: numbered, bibliography };
}

/** An extracted paper's first sentence is its title, as corrected. */
export function paperOfArticle({ origin, title, authors, year, sections }: Article, work: string): Paper {
  const text = title || work;
  const heading = { kind: 'title' as const, number: '', title: '', sentences: [{ sid: 0, ssid: '', text }] };
  const parts = origin === 'corpus' ? sections : [heading, ...sections.filter(({ kind }) => kind !== 'title')];
  return buildPaper({ work, origin, title: text, authors, year, sections: parts });
}

export function articleOfPaper(paper: Paper): Article {
  const { origin, title, authors, year } = paper;
  const bySection = Map.groupBy(paper.sentences, ({ section }) => section);
  const sections = paper.sections.map((section, index) => ({
    ...section,
    sentences: (bySection.get(index) ?? []).map(({ sid, ssid, ...span }) => ({ sid, ssid, text: textOf(paper, span) })),
  }));
  return { origin, title, authors, year, ids: [], sections, bibliography: [] };
}

/** All but the title. */
export function sentencesOfArticle({ sections }: Article): Article['sections'][number]['sentences'] {
  return sections.flatMap(({ kind, sentences }) => (kind === 'title' ? [] : sentences));
}

export const YEAR = /(?<![\d/.–-])(?:19|20)\d\d(?![\d–])/;

export function doiIn(text: string): string[] {
  return /\b10\.\d{4,9}\/[^\s,;]{1,80}[\p{L}\d]/u.exec(text)?.slice(0, 1) ?? [];
}
