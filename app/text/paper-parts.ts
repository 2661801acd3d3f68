import type { Paper } from '../model/paper.ts';
import { kindOfHeading, type SectionKind } from './section-kinds.ts';

/** Headings of medicine and the natural and social sciences. They come before those that `kindOfHeading` knows. */
const HEADINGS: [SectionKind, RegExp][] = [
  [
    'backMatter',
    /^\W*(?:(?:foot|end)?notes|abbreviations|declarations?|disclosures?|contributors)\W*$|supplemental|^funding (?:information|statement|sources?)|funding source|financial support|(?:competing|conflicts? of|declaration of) interest|author.{0,8} contribution|(?:data|code) (?:availability|sharing)|ethical standards/i,
  ],
  [
    'methods',
    /^\W*(?:methods summary|experimental (?:section|procedures?)|patients|participants|subjects|procedures?|interventions?|measures|setting|data collection|statistical analys[ie]s|(?:study|trial) (?:design|population|area|participants)\b.{0,40})\W*$/i,
  ],
  ['results', /^\W*(?:case (?:reports?|presentation)|observations)\W*$/i],
  ['discussion', /^\W*(?:interpretation|comment|(?:strengths and )?limitations|implications)\W*$/i],
];

const OPENS_ABSTRACT = /^\W*(?:summary|synopsis|highlights|key (?:points|messages)|significance)\W*$/i;
const OPENS_BODY = /^\W*(?:introduction|background)\W*$/i;
const ABSTRACT_PART = /^\W*(?:background|introduction|context|importance|objectives?|aims?|purpose)\W*$/i;
/** In sentences. */
const LONGEST_ABSTRACT = 25;
const USUAL_INTRODUCTION = 15;
/** Unnumbered headings that say nothing, such as a finding in a few words, are subheadings of these. */
const WITH_SUBHEADINGS: SectionKind[] = ['methods', 'results', 'discussion'];

/**
 * The index of the section after an abstract that was read as body: a "Summary", or "Background", "Methods" and
 * "Findings" ahead of the introduction. With no such abstract it is `opening`.
 */
function endOfAbstract({ sections, sentences }: Pick<Paper, 'sections' | 'sentences'>, opening: number): number {
  const title = sections[opening]?.title ?? '';
  const summary = OPENS_ABSTRACT.test(title);
  if (!summary && !ABSTRACT_PART.test(title)) return opening;
  const body = sections.findLastIndex((section) => OPENS_BODY.test(section.title));
  const before = sentences.filter(({ section }) => section >= opening && section < body).length;
  if (body > opening + (summary ? 0 : 2) && before <= LONGEST_ABSTRACT) return body;
  return summary ? opening + 1 : opening;
}

/**
 * The part of the paper that each sentence is in, in any field. Where an opening section that says nothing of itself
 * holds over a third of the paper, as in a letter, only its first sentences are the introduction.
 */
export function paperParts(paper: Pick<Paper, 'sections' | 'sentences'>): SectionKind[] {
  const { sections, sentences } = paper;
  const first = sections.findIndex(({ kind }) => kind === 'body');
  const opening = endOfAbstract(paper, first);
  const byNumber = new Map<string, SectionKind>();
  let previous: SectionKind = 'other';
  const kinds = sections.map(({ kind, number, title }, index): SectionKind => {
    if (kind !== 'body') return kind;
    if (index < opening) return 'abstract';
    if (index === opening && OPENS_BODY.test(title)) return 'introduction';
    const [top = '', sub] = number.split('.');
    const named = HEADINGS.find(([, pattern]) => pattern.test(title))?.[0] ?? kindOfHeading(title);
    const above = number === '' && WITH_SUBHEADINGS.includes(previous) ? previous : 'other';
    previous = (sub ? byNumber.get(top) : undefined) ?? named ?? above;
    if (!sub && previous !== 'other') byNumber.set(top, previous);
    return previous;
  });

  const start = sentences.findIndex(({ section }) => section === opening);
  const size = sentences.filter(({ section }) => section === opening).length;
  const end = start + (size > sentences.length / 3 ? USUAL_INTRODUCTION : size);
  return sentences.map(({ section }, at) =>
    section === opening && kinds[section] === 'other' && at < end ? 'introduction' : kinds[section]!,
  );
}
