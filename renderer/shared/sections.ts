import type { Paper, Section } from '../../app/model/paper.ts';

export function headingOf({ kind, number, title }: Section): string {
  return (
    [number, title].filter(Boolean).join(' ') ||
    { title: 'Title', abstract: 'Abstract', body: 'Untitled section' }[kind]
  );
}

/** Each run of sentences in one section, in text order. */
export function sectionRuns({ sentences, sections }: Paper): { section: Section; indexes: number[] }[] {
  const runs: { section: Section; indexes: number[] }[] = [];
  for (const [index, sentence] of sentences.entries()) {
    if (sentence.section !== sentences[index - 1]?.section)
      runs.push({ section: sections[sentence.section]!, indexes: [] });
    runs.at(-1)!.indexes.push(index);
  }
  return runs;
}
