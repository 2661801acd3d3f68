import { buildPaper } from '../../app/model/paper.ts';
import type { Link } from '../../app/summaries/evidence.ts';
import { citancesOf } from './small-topic.ts';

const SECTIONS = {
  Title: ['Sorting Floating Logs by Sound'],
  Abstract: [
    'We present a method that sorts floating logs by the sound of a hammer blow.',
    'It finds hidden rot in nine logs of ten.',
  ],
  Introduction: [
    'Sawmills lose much timber to rot that cannot be seen.',
    'Workers have long knocked on logs to judge them.',
    'x = 3 + 4 ( 2 )',
  ],
  Method: [
    'A steel hammer strikes each log as it passes a microphone.',
    'A decision tree classifies the spectrum of the echo.',
    'The decision tree classifies the spectrum of each echo quickly.',
  ],
  Results: [
    'Accuracy reaches 91% on spruce and 88% on pine.',
    'This suggests that salt water could dull the echo.',
    'Frozen bark remains a difficulty for every sensor.',
  ],
};

/** An invented paper with an abstract and sections, whose sids are its sentences' indexes, and four citances. */
export function logTopic(work = 'Z31-0001') {
  let sid = 0;
  const sections = Object.entries(SECTIONS).map(([title, texts], place) => ({
    kind: (['title', 'abstract'] as const)[place] ?? ('body' as const),
    number: '',
    title,
    sentences: texts.map((text) => ({ sid: sid++, ssid: '', text })),
  }));
  const paper = buildPaper({ work, origin: 'corpus', sections });
  const citances = citancesOf(paper, [
    'Quill (2031) classifies the spectrum of an echo with a decision tree.',
    'A decision tree over the echo spectrum was used by Quill (2031). We use a forest instead.',
    'Quill (2031) reports an accuracy of 91% on spruce.',
    'Salt water dulls the echo (Quill, 2031).',
  ]);
  const link = (citance: number, sentences: number[], facet: string, confirmed = true): Link => ({
    citance: citances[citance]!,
    sentences,
    facets: [facet],
    confirmed,
    weight: 1,
    ranked: confirmed ? [] : sentences,
  });
  return { id: work, paper, citances, link };
}
