// The figures of the README. They are recorded in one file, which the tables are made from and a test measures again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GOLD_SPANS, REPLAYED, type ResultRow } from '../../app/model/experiment.ts';
import type { Estimate } from '../../app/model/scores.ts';
import { SETS, type Field, type Lab } from './lab.ts';
import { rowNamed, table } from './markdown.ts';

export const RECORDED_PATH = join(import.meta.dirname, 'recorded-scores.json');

export const SPAN_ROWS = ['bm25', 'listwise', `listwise${REPLAYED}`];
const SPAN_MEASURES = ['spans.f1', 'hit@1', 'hit@5', 'mrr'];
export const FACET_SPANS = ['listwise', GOLD_SPANS, `${GOLD_SPANS}${REPLAYED}`];
const FACET_MEASURES = ['facets.accuracy', 'facets.macro.f1'];

/** By a name such as `biomedical / bm25 / mrr`. */
export type Recorded = Record<string, Estimate>;
export const keyOf = (...parts: string[]): string => parts.join(' / ');

export const readRecorded = (): Recorded => JSON.parse(readFileSync(RECORDED_PATH, 'utf8')) as Recorded;

export const bothFields = (lab: Lab): ReturnType<Lab['byField']> =>
  lab.byField({ methods: ['bm25', 'listwise'], replay: true });

export async function measureRecorded(lab: Lab): Promise<Recorded> {
  const recorded: Recorded = {};
  const round = (figure: number | null): number | null => figure && Number(figure.toFixed(5));
  const record = ({ scores }: ResultRow, measures: string[], ...name: string[]): void => {
    for (const measure of measures) {
      const { value, low, high } = scores[measure]!;
      recorded[keyOf(...name, measure)] = { value: round(value), low: round(low), high: round(high) };
    }
  };
  const { fields } = await bothFields(lab);
  for (const [field, { spans }] of Object.entries(fields)) {
    for (const name of SPAN_ROWS) record(rowNamed(spans, name), SPAN_MEASURES, field, name);
  }
  for (const on of FACET_SPANS) {
    for (const name of ['svm', 'majority'])
      record(rowNamed(fields.linguistics.facets, name, on), FACET_MEASURES, name, on);
  }
  const { summaries } = await lab.run([SETS.all], { methods: ['listwise', 'learned'], targets: ['human'] });
  for (const name of ['learned on listwise', 'lead']) record(rowNamed(summaries, name), ['rouge2.f1'], name);
  return recorded;
}

export function readmeTable(recorded: Recorded): string {
  const valueOf = (...name: string[]): number => recorded[keyOf(...name)]!.value!;
  const score = (...name: string[]): string => valueOf(...name).toFixed(2);
  const share = (...name: string[]): string => `${Math.round(100 * valueOf(...name))}%`;
  const inBoth = (cell: (field: Field) => string): string[] => [cell('linguistics'), cell('biomedical')];
  const withBm25 = (shown: typeof score, measure: string): string[] =>
    inBoth((field) => `${shown(field, 'listwise', measure)} (${shown(field, 'bm25', measure)})`);
  const facets = (on: string): string =>
    `${share('svm', on, 'facets.accuracy')} (${share('majority', on, 'facets.accuracy')})`;
  return table(
    ['Citespan (and a baseline)', 'Computational linguistics', 'Biomedicine'],
    [
      ['Span F1 (BM25)', ...withBm25(score, 'spans.f1')],
      ['Mean reciprocal rank (BM25)', ...withBm25(score, 'mrr')],
      ['A right sentence among the top five (BM25)', ...withBm25(share, 'hit@5')],
      [
        "The same, with the paper's earlier answers",
        ...inBoth((field) => share(field, `listwise${REPLAYED}`, 'hit@5')),
      ],
      ['The right facet for the right sentences (always Method)', facets(GOLD_SPANS)],
      ["The same, with the paper's earlier answers", facets(`${GOLD_SPANS}${REPLAYED}`)],
      [
        'ROUGE-2 against human summaries (the first 250 words)',
        `${score('learned on listwise', 'rouge2.f1')} (${score('lead', 'rouge2.f1')})`,
      ],
    ],
  );
}

/** The README with its table of figures made anew. */
export function withReadmeTable(readme: string, recorded: Recorded): string {
  return readme.replace(/(?<=^## How well it does\n[^|]*)(?:^\|.*\n)+/m, () => `${readmeTable(recorded)}\n`);
}
