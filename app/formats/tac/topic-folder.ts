import type { Citance } from '../../model/citance.ts';
import { toFileName } from '../../model/file-name.ts';
import { textOf, type Paper, type Span } from '../../model/paper.ts';
import { distinctNames } from '../distinct-names.ts';
import { NO_MATCH, pipeFacets, UNANSWERED, type Given } from '../scisumm/answer-cells.ts';
import { articleId, pipeValue } from '../scisumm/citance-cells.ts';
import { escapedPlain, squeezed, unescaped } from '../scisumm/escapes.ts';
import { pipeRecord } from '../scisumm/pipe-records.ts';
import type { Cells } from '../scisumm/records.ts';
import { answersByAnnotator } from '../scisumm/task1.ts';
import type { WholeTopic } from '../scisumm/topic-folder.ts';
import { withoutSetSuffix } from '../set-suffix.ts';
import { offsetIndex, rangesIn, type OffsetIndex } from './offsets.ts';

/** TAC's rules allow this many ranges in an answer. */
const MAX_RANGES = 3;

/** Joins neighbouring sentences only where there would be too many ranges otherwise. */
function fewRanges(text: string, spans: readonly Span[]): readonly Span[] {
  if (spans.length <= MAX_RANGES) return spans;
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last && !text.slice(last.end, span.start).trim()) last.end = span.end;
    else joined.push({ ...span });
  }
  return joined;
}

const ENDING_BAR = /\|(?=[\w ]{1,30}:|[ |]{0,30}$)/g;

function answerCells(index: OffsetIndex, given: Given): Cells {
  const { answer } = given;
  const spans = answer.kind === 'spans' ? answer.spans.filter(({ start, end }) => end > start) : [];
  if (spans.length === 0) return NO_MATCH;
  const ranges = fewRanges(index.text, spans);
  const quote = ranges.map((span) => squeezed(textOf(index, span))).join(' ... ');
  return {
    'Reference Offset': `[${ranges.map((span) => `'${index.range(span)}'`).join(', ')}]`,
    // Readers compare the quotation with the document, so it is escaped only if a bar would end the field.
    'Reference Text': quote.search(ENDING_BAR) < 0 ? quote : escapedPlain(quote).replace(ENDING_BAR, '&#124;'),
    'Discourse Facet': pipeFacets(given),
  };
}

/** Where a citance and its marker stand in the citing document: as they were imported, or else by their text. */
function citanceOffsets(citance: Citance, paper: Paper | undefined, index: OffsetIndex | undefined): [string, string] {
  const { cells } = citance.listing;
  const kept = (field: string): Span[] => ('Topic ID' in cells ? rangesIn(cells[field] ?? '') : []);
  const plain = (ranges: Span[]): string => ranges.map(({ start, end }) => `${start}-${end}`).join(', ') || 'NA';
  if (!paper || !index) return [plain(kept('Citation Marker Offset')), plain(kept('Citation Offset'))];

  const written = (spans: Span[] = []): string => spans.map((span) => index.range(span)).join(', ') || 'NA';
  const sentences = paper.sentences.filter(({ sid }) => sid !== null && citance.sids.includes(sid));
  const whole = sentences.length > 0 ? [{ start: sentences[0]!.start, end: sentences.at(-1)!.end }] : [];
  const hint = kept('Citation Offset').length > 0 ? kept('Citation Offset') : rangesIn(written(whole));
  const text = index.anchor(hint, citance.text)?.spans;
  const marker =
    kept('Citation Marker Offset').length > 0 && index.anchor(kept('Citation Marker Offset'), citance.marker);
  const within = text?.[0] && citance.marker ? textOf(index, text[0]).indexOf(citance.marker) : -1;
  const start = (text?.[0]?.start ?? 0) + within;
  return [
    written(marker ? marker.spans : within < 0 ? [] : [{ start, end: start + citance.marker.length }]),
    written(text),
  ];
}

/** The name that a topic's folder had when it was imported from TAC, such as `D1401_TRAIN`; otherwise its id. */
export function tacTopicId({ id, citances }: Pick<WholeTopic, 'id' | 'citances'>): string {
  const names = citances.map(({ listing }) => unescaped(listing.cells['Topic ID'] ?? ''));
  return names.find((name) => withoutSetSuffix(name) === id) ?? id;
}

/** A topic as TAC 2014 lays it out, by path within the topic's folder. */
export function tacFolder(topic: WholeTopic, documentOf: (paper: Paper) => string): Map<string, string> {
  const topicId = tacTopicId(topic);
  const cells = topic.citances.map(({ listing }) => articleId(listing.cells['Reference Article']));
  const citing = new Map(topic.citing.map((paper) => [paper.work, paper]));
  const reference = cells.find((name) => name && !citing.has(name)) ?? topic.id;
  const indexes = new Map([topic.paper, ...topic.citing].map((paper) => [paper, offsetIndex(documentOf(paper))]));

  const record = (citance: Citance, answer: Cells, annotator: string): string => {
    const paper = citing.get(citance.citing);
    const [markerOffset, citationOffset] = citanceOffsets(citance, paper, paper && indexes.get(paper));
    return pipeRecord({
      'Topic ID': pipeValue(topicId),
      'Citance Number': pipeValue(citance.listing.number),
      'Reference Article': `${pipeValue(reference)}.txt`,
      'Citing Article': citance.citing && `${pipeValue(citance.citing)}.txt`,
      'Citation Marker Offset': markerOffset,
      'Citation Marker': pipeValue(citance.marker) || 'NA',
      'Citation Offset': citationOffset,
      'Citation Text': pipeValue(citance.text),
      ...answer,
      Annotator: pipeValue(annotator),
    });
  };

  const files = new Map<string, string>();
  const [documentName, annotationName, summaryName] = [distinctNames(), distinctNames(), distinctNames()];
  for (const [paper, { text }] of indexes) {
    files.set(`Documents_Text/${documentName(toFileName(paper === topic.paper ? reference : paper.work))}.txt`, text);
  }
  const stem = (annotator: string): string => `${toFileName(topicId)}.${toFileName(annotator)}`;
  const answers = answersByAnnotator(topic);
  // The topic's own list is needed only while some annotator's file lacks a citance.
  if (answers.length === 0 || answers.some(([, rows]) => rows.length < topic.citances.length)) {
    const records = topic.citances.map((citance) => record(citance, UNANSWERED, ''));
    files.set(`Annotation/${toFileName(topicId)}.ann.txt`, records.join('\n'));
  }
  for (const [annotator, rows] of answers) {
    const records = rows.map(([citance, given]) =>
      record(citance, answerCells(indexes.get(topic.paper)!, given), annotator),
    );
    files.set(`Annotation/${annotationName(stem(annotator))}.ann.txt`, records.join('\n'));
  }
  for (const { kind, author, text } of topic.summaries) {
    if (kind === 'human') files.set(`Summary/${summaryName(stem(author))}.summary.txt`, `${text.trim()}\n`);
  }
  return files;
}
