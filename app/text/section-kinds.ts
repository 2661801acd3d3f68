import type { Paper } from '../model/paper.ts';

/** The first pattern that a heading matches decides, so "Discussion and related work" is a discussion. */
const HEADINGS = [
  ['abstract', /^\W*abstract\W*$/i],
  ['backMatter', /acknowledg|appendi|^\W*(?:references|bibliography|funding)\W*$|supplementary/i],
  ['introduction', /introduction|motivation/i],
  ['conclusion', /conclu|summary\W*(?:$|and\b)|future|outlook|final remarks/i],
  ['discussion', /discussion/i],
  ['relatedWork', /(?:related|previous|prior|relevant|earlier) (?:work|research|stud|approach)|background|literature/i],
  ['results', /result|findings|performance|error analysis/i],
  ['experiments', /experiment|evaluat/i],
  ['methods', /method|model|approach|algorithm|system|feature|material/i],
] as const;

export type SectionKind = 'title' | (typeof HEADINGS)[number][0] | 'other';

export function kindOfHeading(title: string): SectionKind | undefined {
  return HEADINGS.find(([, pattern]) => pattern.test(title))?.[0];
}

/**
 * What each section is for, judged by its English heading. A subsection such as 4.2 is of the kind of section 4, and
 * an opening section whose heading says nothing is the introduction. Saved models depend on this reading.
 */
export function sectionKinds({ sections }: Pick<Paper, 'sections'>): SectionKind[] {
  const opening = sections.findIndex(({ kind }) => kind === 'body');
  const byNumber = new Map<string, SectionKind>();
  return sections.map(({ kind, number, title }, index) => {
    if (kind !== 'body') return kind;
    const [top = '', sub] = number.split('.');
    const inherited = sub ? byNumber.get(top) : undefined;
    const found = inherited ?? kindOfHeading(title) ?? (index === opening ? 'introduction' : 'other');
    if (!sub && found !== 'other') byNumber.set(top, found);
    return found;
  });
}
