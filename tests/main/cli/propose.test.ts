import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { citespan, citespanJson } from '../../support/command-line.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { examplePath } from '../../support/shared-data.ts';

const TOPIC = 'X31-1042';
const example = examplePath('corpus');

/** A copy of the example whose first citances are all answered with sentence 60, as a hypothesis. */
function answeredExample(answers: number) {
  const folder = join(scratchFolder(), 'answered');
  cpSync(join(example, TOPIC), join(folder, TOPIC), { recursive: true, filter: (path) => !path.endsWith('.pdf') });
  const file = join(folder, TOPIC, 'annotation', `${TOPIC}.annv3.txt`);
  let left = answers;
  const blank = /Reference Offset: \| Reference Text: \| Discourse Facet: \|/g;
  const filled = "Reference Offset: ['60'] | Reference Text: | Discourse Facet: Hypothesis_Citation |";
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(blank, (cells) => (left-- > 0 ? filled : cells)),
  );
  return folder;
}

function proposed(...args: string[]) {
  const out = join(scratchFolder(), 'run');
  const { status, stderr } = citespan('propose', ...args, '--out', out);
  expect(status, stderr).toBe(0);
  const rows = parse<Record<string, string>>(readFileSync(join(out, 'Task1', `${TOPIC}.csv`)), {
    columns: true,
    bom: true,
  });
  return { rows, stderr, answers: rows.map((row) => [row['Reference Offset'], row['Discourse Facet']].join(' ')) };
}

describe('propose', () => {
  it('answers every citance in order, whatever answers the input has', () => {
    const { rows, answers, stderr } = proposed(example);

    expect(rows.map((row) => Number(row['Citance Number']))).toEqual(Array.from({ length: 16 }, (_, at) => at + 1));
    for (const answer of answers) expect(answer).toMatch(/\d.*[a-z]+_citation/i);
    expect(stderr).toBe('');
    expect(proposed(answeredExample(8)).answers).toEqual(answers);
  });

  it('learns from the answered citances and proposes for the others, with --use-answers', () => {
    const { rows, answers } = proposed(answeredExample(10), '--use-answers');

    expect(rows.map((row) => row['Citance Number'])).toEqual(['11', '12', '13', '14', '15', '16']);
    for (const answer of answers) expect(answer).toMatch(/hypothesis/i);
    const with60 = (all: string[]) => all.filter((answer) => answer.includes("'60'")).length;
    expect(with60(answers)).toBeGreaterThan(with60(proposed(example).answers.slice(10)));
  });

  it('takes parameters with --set', () => {
    const { rows } = proposed(example, '--method', 'bm25', '--set', 'top=4', '--set', 'bm25.k1=0.5');

    for (const row of rows) expect(row['Reference Offset']!.match(/\d+/g)).toHaveLength(4);
  });

  it.each([
    [['--method', 'oracle'], 2, /listwise/],
    [['--set', 'depth=3'], 2, /context\.threshold/],
    [['--set', 'top=many'], 2, /top/],
    [['--model', 'a.json', '--train', example], 2, /--model/],
    [['--model', 'missing.json'], 1, /missing\.json: there is no such file/],
    [['--model', examplePath('README.md')], 1, /README\.md: this is not a whole Citespan model/],
    [['--vectors', 'missing.vec'], 1, /missing\.vec/],
    [['--method', 'tsr-sent-class'], 1, /--train/],
    [['--train', example], 1, /no answers/],
  ])('refuses %j and writes nothing', (flags, status, message) => {
    const out = join(scratchFolder(), 'run');
    const result = citespan('propose', example, '--out', out, ...flags);

    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(existsSync(out)).toBe(false);
  });
});

it('trains the same model every time, which proposes as --train does and warns of the topics it saw', () => {
  const answered = answeredExample(12);
  const [model, again] = ['model.json', 'again.json'].map((name) => join(scratchFolder(), name));
  const report = citespanJson('train', answered, '--out', model!, '--set', 'top=1');
  citespanJson('train', answered, '--out', again!, '--set', 'top=1');

  expect(report).toMatchObject({ trained: ['listwise', 'svm', 'learned'], works: [TOPIC], answers: 12, seed: 1 });
  expect(readFileSync(again!, 'utf8')).toBe(readFileSync(model!, 'utf8'));
  const { answers, stderr } = proposed(example, '--model', model!);
  expect(stderr).toContain(`trained on ${TOPIC}`);
  expect(answers).toEqual(proposed(example, '--train', answered, '--set', 'top=1').answers);
  expect(answers).not.toEqual(proposed(example, '--set', 'top=1').answers);
});

it('lists every method, the default of each stage first, with its source and its parameters', () => {
  const methods: { id: string; stage: string }[] = citespanJson('methods');
  const stages = [...Map.groupBy(methods, ({ stage }) => stage)];

  expect(stages.map(([stage, own]) => [stage, own[0]!.id, own.length])).toEqual([
    ['context', 'listwise', 16],
    ['facets', 'svm', 4],
    ['summary', 'learned', 7],
  ]);
  expect(citespan('methods').stdout).toMatch(/bm25: BM25\n.*\n.*Robertson.*\n +top=2 +How many/);
});
