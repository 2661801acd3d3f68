import { headingOf } from '../../app/model/heading.ts';
import type { Paper, Section } from '../../app/model/paper.ts';

export interface SectionRun {
  section: Section;
  /** Its heading, after those of any sections without sentences before it, such as "3 Results › 3.1 Speed". */
  heading: string;
  indexes: number[];
}

/** Each run of sentences in one section, in text order. */
export function sectionRuns({ sentences, sections }: Paper): SectionRun[] {
  const runs: SectionRun[] = [];
  for (const [index, { section }] of sentences.entries()) {
    const before = sentences[index - 1]?.section ?? -1;
    if (section !== before) {
      const passed = sections.slice(before + 1, section).filter(({ kind, title }) => kind === 'body' && title);
      const heading = [...passed, sections[section]!].map(headingOf).join(' › ');
      runs.push({ section: sections[section]!, heading, indexes: [] });
    }
    runs.at(-1)!.indexes.push(index);
  }
  return runs;
}
