import type { Answer } from '../../model/answer.ts';
import type { Paper } from '../../model/paper.ts';
import { sentencesOf } from '../../model/spans.ts';
import { quotedList } from './citance-cells.ts';
import { asAscii, onOneLine } from './escapes.ts';
import { facetName } from './facet-names.ts';
import { sentenceElement } from './markup.ts';
import { markedSentence } from './paper-xml.ts';
import type { Cells } from './records.ts';

/** An answer to write, with the imported sids that its paper does not have. */
export interface Given {
  answer: Answer;
  unresolved?: number[];
}

export const UNANSWERED: Cells = { 'Reference Offset': '', 'Reference Text': '', 'Discourse Facet': '' };
export const NO_MATCH: Cells = { 'Reference Offset': 'NA', 'Reference Text': 'NA', 'Discourse Facet': 'NA' };

/** Ids and text from one source. Null where the answer names no sentence. */
function quoted(paper: Paper, { answer, unresolved = [] }: Given): { sids: number[]; xml: string } | null {
  if (answer.kind !== 'spans') return null;
  const sentences = sentencesOf(paper, answer.spans)
    .map((index) => markedSentence(paper, paper.sentences[index]!))
    .filter(({ sid }) => sid !== null);
  const sids = [...sentences.map(({ sid }) => sid!), ...unresolved];
  // The official scorer drops a row that quotes an empty element.
  const xml = sentences.map((sentence) => sentenceElement({ ...sentence, text: sentence.text || '…' })).join('');
  return sids.length > 0 ? { sids, xml } : null;
}

const facetNames = ({ answer }: Given): string[] => (answer.kind === 'spans' ? answer.facets.map(facetName) : []);

export function csvAnswerCells(paper: Paper, given: Given): Cells {
  const found = quoted(paper, given);
  if (!found) return NO_MATCH;
  return {
    'Reference Offset': quotedList(found.sids),
    'Reference Text': asAscii(found.xml),
    // The test set's gold has the singular, and the official scorer does not equate the two.
    'Discourse Facet': facetNames(given)
      .map((name) => (name === 'Results_Citation' ? 'Result_Citation' : name))
      .join(','),
  };
}

export function pipeFacets(given: Given): string {
  const names = facetNames(given);
  return names.length > 1 ? `[${quotedList(names)}]` : (names[0] ?? '');
}

export function pipeAnswerCells(paper: Paper, given: Given): Cells {
  const found = quoted(paper, given);
  if (!found) return NO_MATCH;
  return {
    'Reference Offset': `[${quotedList(found.sids)}]`,
    'Reference Text': onOneLine(found.xml),
    'Discourse Facet': pipeFacets(given),
  };
}
