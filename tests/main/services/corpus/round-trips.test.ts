import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tidyAnswer } from '../../../../app/model/answer.ts';
import { citanceId, lettersAndDigits } from '../../../../app/model/citance.ts';
import { annotatorName } from '../../../../app/model/identity.ts';
import { buildPaper, textOf } from '../../../../app/model/paper.ts';
import { importedRevision } from '../../../../app/model/revision.ts';
import { sentenceSpans } from '../../../../app/model/spans.ts';
import { exportOutputs } from '../../../../main/services/export/export-outputs.ts';
import { labelledTopics } from '../../../../main/services/project/topics.ts';
import type { Store } from '../../../../main/store/store.ts';
import { emptyStore, exported, imported, recordsOf } from '../../../support/imported-files.ts';
import { rowsIn } from '../../../support/rows.ts';

const AWKWARD = [
  ...`P(f | e) < 1 & more~ | Annotator: B |~&amp;~&amp;quot;~&#124;~<S sid="1">~</S>~<!--~]]>~=1+1~'~"~,~;~...~NA~😀~é`.split(
    '~',
  ),
  ...['\n', '\t', ' ', '  ', '\u00a0', '\u2028', '\nCitance Number: 9', '-', '@', '#', '%20', '/', '_', '.', 'word'],
];
const anyText = fc
  .array(fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...AWKWARD) }, fc.string({ unit: 'grapheme', maxLength: 3 })))
  .map((parts) => parts.join('').trim());
const name = anyText.map((text) => annotatorName(text.slice(0, 20).toWellFormed()));

const answer = fc.record({
  indexes: fc.uniqueArray(fc.nat(9), { maxLength: 5 }),
  facets: fc.subarray(['aim', 'method', 'results']),
});
const draft = fc.record({
  topic: fc.constantFrom('Z31-0001', 'my_topic', 'a.b c', '../up', 'Über 100%', 'con'),
  sentences: fc.array(anyText, { minLength: 10, maxLength: 10 }),
  annotators: fc.uniqueArray(name, { minLength: 2, maxLength: 2 }),
  citances: fc.array(
    fc.record({
      citing: fc.constantFrom('Y32-0001', 'Quill, 2031', 'a|b'),
      text: anyText,
      marker: anyText.filter((text) => text !== 'NA'),
      answers: fc.tuple(answer, fc.option(answer, { freq: 2 })),
    }),
    { minLength: 1, maxLength: 4 },
  ),
});
type Draft = typeof draft extends fc.Arbitrary<infer Value> ? Value : never;

function projectOf({ topic, sentences, annotators, citances }: Draft) {
  const numbered = sentences.map((text, sid) => ({ sid, ssid: '1', text: `So ${text.replace(/\s+/g, ' ')}.` }));
  const section = { kind: 'body', number: '1', title: sentences[0]!, sentences: numbered } as const;
  const paper = buildPaper({ work: topic, origin: 'corpus', sections: [section] });
  const store = emptyStore();
  const edition = { kind: 'edition', topic, subject: topic, author: '', body: { paper: paper.id } } as const;
  store.add({ papers: [paper], revisions: [importedRevision(edition)] });
  for (const [position, { answers, ...own }] of citances.entries()) {
    const twins = citances
      .slice(0, position)
      .filter(({ citing, text }) => citing === own.citing && lettersAndDigits(text) === lettersAndDigits(own.text));
    const id = citanceId({ ...own, cited: topic }, twins.length);
    const listing = { by: null, position, number: String(position + 1), cells: {} };
    const revisions = answers.flatMap((given, index) => {
      if (!given) return [];
      const spans = sentenceSpans(paper, given.indexes);
      const answer = tidyAnswer(
        spans.length > 0 ? { kind: 'spans', paper: paper.id, spans, facets: given.facets } : { kind: 'no-match' },
      );
      const body = { answer, shown: 'blind', unsure: false, note: '' } as const;
      return importedRevision({ kind: 'judgement', topic, subject: id, author: annotators[index]!, body });
    });
    store.add({ citances: [{ ...own, id, cited: topic, sids: [], listing }], revisions });
  }
  return store;
}

const forAnyProject = (check: (store: Store) => void) =>
  fc.assert(
    fc.asyncProperty(draft, (drawn) => Promise.resolve(check(projectOf(drawn)))),
    { seed: 8, numRuns: Number(process.env.RUNS ?? 60) },
  );

const papersOf = (store: Store) =>
  Object.fromEntries(Object.entries(exported(store, 'corpus')).filter(([path]) => path.includes('/Reference_XML/')));
const unordered = (store: Store) =>
  recordsOf(store)
    .map((one) => JSON.stringify(one))
    .sort();

describe('export, import into an empty project, export again', () => {
  it.each(['corpus', 'jsonl'] as const)('gives equal records and identical bytes as %s', async (format) => {
    await forAnyProject((store) => {
      const files = exported(store, format);
      const again = imported(files);
      expect(again.records).toEqual(recordsOf(store));
      expect(exported(again.store, format)).toEqual(files);
    });
  });

  it('gives equal records and identical bytes as csv, and no cell is a formula', async () => {
    await forAnyProject((store) => {
      const files = exported(store, 'csv');
      const again = imported({ ...papersOf(store), ...files });
      expect(unordered(again.store)).toEqual(unordered(store));
      expect(exported(again.store, 'csv')).toEqual(files);
      const cells = Object.values(files).flatMap((text) => parse(text).flat());
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    });
  });

  it('gives the same quoted text and identical bytes as tac', async () => {
    const quotes = (store: Store) =>
      labelledTopics(store, { use: 'answers' })
        .flatMap(({ paper, labels }) =>
          labels.map(({ citance, annotator, answer }) => {
            const spans = answer.kind === 'spans' ? answer.spans.map((span) => textOf(paper, span)) : [];
            return `${citance} ${annotator} ${spans.join(' ').replace(/\s+/g, ' ')}`;
          }),
        )
        .sort();
    await forAnyProject((store) => {
      const files = exported(store, 'tac');
      const again = imported(files);
      expect(quotes(again.store)).toEqual(quotes(store));
      expect(exported(again.store, 'tac')).toEqual(files);
    });
  });
});

it.each(['csv', 'corpus', 'jsonl'] as const)('changes no answer when a project imports its own %s', async (format) => {
  await forAnyProject((store) => {
    const { revisions } = rowsIn(store);
    const { report } = imported(exported(store, format), store);
    expect(report.added).toEqual({ topics: 0, citances: 0, judgements: 0, summaries: 0 });
    expect(rowsIn(store).revisions).toEqual(revisions);
  });
});

it('lists what a format has no field for', () => {
  const answers: Draft['citances'][number]['answers'] = [{ indexes: [0, 4, 9], facets: ['aim', 'method'] }, null];
  const citance = { citing: 'Y32-0001', text: 'P(f | e) < 1 & more', marker: '', answers };
  const store = projectOf({ topic: 'T', sentences: Array(10).fill('it is'), annotators: ['A'], citances: [citance] });
  const [given] = store.revisions('judgement');
  store.add({ revisions: [{ ...given!, id: 'noted', parents: [given!.id], body: { ...given!.body!, note: 'Odd.' } }] });

  expect(exportOutputs(store, { format: 'corpus', labels: 'answers' }).leftOut).toContain('notes (1)');
  expect(exportOutputs(store, { format: 'jsonl', labels: 'answers' }).leftOut).toEqual([]);
  expect(JSON.parse(String(exported(store, 'jsonl')['answers.jsonl']))).toMatchObject({
    text: citance.text,
    sids: [0, 4, 9],
    facets: ['aim', 'method'],
    note: 'Odd.',
  });
});
