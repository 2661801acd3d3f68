import type { Paper } from '../../app/model/paper.ts';
import { sectionRuns, type SectionRun } from '../shared/sections.ts';
import { columnsOf } from './table-cells.ts';

const SENTENCES_PER_BLOCK = 10;
/** For guessing a block's height before it is drawn: the characters in a line, and a row's margins in lines. */
const LINE_LENGTH = 72;
const ROW_MARGINS = 0.4;

/** Sentences that follow one another in a section, and are drawn together. */
export interface Block {
  indexes: number[];
  /** Its likely height, in lines. */
  lines: number;
}

export function blockedSections(paper: Paper): (SectionRun & { blocks: Block[]; columns?: string })[] {
  const linesOf = (index: number): number => {
    const { start, end } = paper.sentences[index]!;
    return Math.ceil((end - start) / LINE_LENGTH) + ROW_MARGINS;
  };
  return sectionRuns(paper).map((run) => {
    const groups = Map.groupBy(run.indexes, (_, place) => Math.floor(place / SENTENCES_PER_BLOCK));
    const blocks = Array.from(groups.values(), (indexes) => ({
      indexes,
      lines: indexes.reduce((sum, index) => sum + linesOf(index), 0),
    }));
    return { ...run, blocks, columns: columnsOf(paper, run.indexes) };
  });
}

/** The block that holds a sentence, and those that lie within so many lines of that sentence. */
export function blocksAround(blocks: readonly Block[], sentence: number, reach: number): Block[] {
  const own = blocks.findLastIndex(({ indexes }) => indexes[0]! <= sentence);
  if (own < 0) return [];
  const { indexes, lines } = blocks[own]!;
  const above = (lines * (sentence - indexes[0]! + 0.5)) / indexes.length;
  let [first, last] = [own, own];
  for (let covered = above; covered < reach && first > 0;) covered += blocks[--first]!.lines;
  for (let covered = lines - above; covered < reach && last + 1 < blocks.length;) covered += blocks[++last]!.lines;
  return blocks.slice(first, last + 1);
}
