import { headingOf } from '../model/heading.ts';
import { textOf, type Paper } from '../model/paper.ts';
import type { LineId, SummaryTarget } from '../model/summary.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { confirmedLinks, type Link } from './evidence.ts';

/** One sentence of a summary, without line breaks. */
export interface Line {
  id: LineId;
  text: string;
}

/** Words lie between white space, which some counters take to include control characters. */
export function countWords(text: string): number {
  return text.match(/[^\s\p{Cc}]+/gu)?.length ?? 0;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function sentenceLine(paper: Paper, index: number): Line {
  return { id: index, text: oneLine(textOf(paper, paper.sentences[index]!)) };
}

export function linesText(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** The link of the citance that a line quotes, if it quotes one. */
export function quotedLink(id: LineId, links: readonly Link[]): Link | undefined {
  return typeof id === 'string' ? links.find(({ citance }) => id.startsWith(`${citance.id}:`)) : undefined;
}

export function abstractLines(paper: Paper): Line[] {
  return paper.sentences
    .flatMap(({ section }, index) => (paper.sections[section]!.kind === 'abstract' ? sentenceLine(paper, index) : []))
    .filter(({ text }) => text !== '');
}

/** The community summary as the shared task defines it: every sentence that an answer cites, in the paper's order. */
export function communityLines(paper: Paper, confirmed: readonly Link[]): Line[] {
  return [...new Set(confirmed.flatMap(({ sentences }) => sentences))]
    .sort((a, b) => a - b)
    .map((index) => sentenceLine(paper, index));
}

/** Such as "3.1 Search", "Abstract" or "Title". */
export function sectionName(paper: Paper, sentence: number): string {
  const section = paper.sections[paper.sentences[sentence]!.section]!;
  return section.kind === 'body' ? headingOf(section) : section.kind === 'title' ? 'Title' : 'Abstract';
}

/** The texts of a topic's written summaries of one kind. */
export function referencesOf({ summaries }: Pick<LabelledTopic, 'summaries'>, kind: SummaryTarget): string[] {
  return summaries.filter((summary) => summary.kind === kind && summary.text.trim() !== '').map(({ text }) => text);
}

/** The written references of each kind. Without any, the answers imply a community summary and the paper an abstract. */
export function impliedReferences(topic: LabelledTopic): Record<SummaryTarget, string[]> {
  const writtenOr = (kind: SummaryTarget, lines: Line[]): string[] => {
    const written = referencesOf(topic, kind);
    return written.length > 0 || lines.length === 0 ? written : [linesText(lines)];
  };
  return {
    human: referencesOf(topic, 'human'),
    community: writtenOr('community', communityLines(topic.paper, confirmedLinks(topic))),
    abstract: writtenOr('abstract', abstractLines(topic.paper)),
  };
}
