import { z } from 'zod';
import { confirmedLinks, type Link } from './evidence.ts';
import { headingOf } from './heading.ts';
import { textOf, type Paper } from './paper.ts';
import type { LabelledTopic } from './topic.ts';

/** The kinds of summary that the shared task has references for. */
export const SUMMARY_TARGETS = ['human', 'community', 'abstract'] as const;
export type SummaryTarget = (typeof SUMMARY_TARGETS)[number];

export const SUMMARY_FORMATS = ['txt', 'md', 'html'] as const;
export type SummaryFormat = (typeof SUMMARY_FORMATS)[number];

/** The shared task's limit. */
export const USUAL_WORDS = 250;

/** The index of a sentence of the paper, or for any other sentence `SOURCE:N`, where the source may be a citance. */
export const lineIdSchema = z.union([z.int().nonnegative(), z.string()]);
export type LineId = z.infer<typeof lineIdSchema>;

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
