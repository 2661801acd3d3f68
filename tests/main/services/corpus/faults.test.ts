import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, it } from 'vitest';
import { textOf } from '../../../../app/model/paper.ts';
import { loadTopic } from '../../../../main/services/project/topics.ts';
import { csvOf, csvRow, paperXml, record, sentence, TOPIC, topicFiles } from '../../../support/corpus-files.ts';
import { exported, imported } from '../../../support/imported-files.ts';

const PAPER = { [`${TOPIC}/Reference_XML/${TOPIC}.xml`]: paperXml(200) };
const SHEET = `Task1/${TOPIC}_A.csv`;

it('reports both readings where ids and quoted text disagree, and exports them from one source', () => {
  const quote = [185, 186, 187].map(sentence).join('');
  const { store, notices } = imported({ ...PAPER, [SHEET]: csvOf(csvRow({ offset: "'185','186'", quote })) });

  expect(notices).toEqual([
    `${SHEET}, line 2: Reference Offset names 185, 186, but Reference Text quotes 185, 186, 187. The offset was used.`,
  ]);
  expect(parse(exported(store, 'csv')[SHEET]!)[1]!.slice(8, 10)).toEqual([
    "'185','186'",
    sentence(185) + sentence(186),
  ]);
});

describe('typed lists and labels', () => {
  const read = (cells: Parameters<typeof csvRow>[0]) => imported({ ...PAPER, [SHEET]: csvOf(csvRow(cells)) });

  it.each([
    ["17'", [17]],
    ['17', [17]],
    [" '17'", [17]],
    ['17.0', [17]],
    ['1.7E+01', [17]],
    ['１７', [17]],
    ["['17,'18']", [17, 18]],
    ['18; 17', [17, 18]],
    ['NA', 'no match'],
    ['???', 'unanswered'],
    ['', 'unanswered'],
  ])('reads the offset %s as %j', (offset, sids) => {
    expect(read({ offset }).records).toMatchObject([{ sids }]);
  });

  it.each([
    ['Method Citation', ['method']],
    ["'method_Citation'", ['method']],
    ['Aim_Facet', ['aim']],
    ['Result_Citation', ['results']],
    ["['Results_Citation','Aim_Citation']", ['aim', 'results']],
    ['method and aim', ['aim', 'method']],
  ])('reads the facet %s as %j', (facet, facets) => {
    expect(read({ facet })).toMatchObject({ records: [{ facets }], notices: [] });
  });

  it('reports a word that is no facet, and does not guess', () => {
    const { records, notices } = read({ facet: 'Banana' });
    expect(records).toMatchObject([{ sids: [2], facets: [] }]);
    expect(notices).toEqual([`${SHEET}, line 2: "Banana" is not a facet, and was left out.`]);
  });
});

it('shows sentences without a sid, renumbers nothing and leaves the answer where it was', () => {
  const xml = `<PAPER><S sid="">One.</S><S>Two.</S>${[1, 2, 3].map(sentence).join('')}</PAPER>`;
  const first = imported(topicFiles(record(), xml));

  for (const { store, records } of [first, imported(exported(first.store, 'corpus'))]) {
    expect(loadTopic(store, TOPIC).paper.sentences.map(({ sid }) => sid)).toEqual([null, null, 1, 2, 3]);
    expect(records).toMatchObject([{ sids: [2] }]);
  }
});

it('counts an emoji as one character in TAC offsets', () => {
  const first = imported({
    'D1/Documents_Text/D1.txt': '😀 gain of 3 BLEU',
    'D1/Annotation/D1.A.ann.txt': `Topic ID: D1 | ${record({ 'Reference Article': 'D1.txt', 'Reference Offset': "['2-6']", 'Reference Text': 'gain' })}`,
  });
  const files = exported(first.store, 'tac');

  expect(files['D1/Annotation/D1.A.ann.txt']).toContain("Reference Offset: ['2-6'] | Reference Text: gain |");
  for (const { store } of [first, imported(files)]) {
    const { paper, judgements } = loadTopic(store, 'D1');
    expect(judgements).toMatchObject([{ body: { answer: { spans: [{ start: 3, end: 7 }] } } }]);
    expect(textOf(paper, { start: 3, end: 7 })).toBe('gain');
  }
});

it.each(['\r\n', '\r'])('reads the same records with the line end %j', (end) => {
  const text = [record(), record({ 'Citance Number': '2' })].join('\n').replaceAll(' |\n', '\n');
  const { records } = imported(topicFiles(text.replaceAll('\n', end)));

  expect(records).toEqual(imported(topicFiles(text)).records);
  expect(records.map(({ annotator }) => annotator)).toEqual(['A', 'A']);
});

it.each<[string, (text: string) => Uint8Array]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16, big end first', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1')],
])('reads papers, records, tables and summaries in %s', (_name, encoded) => {
  const text = 'naïve Bayes’ rule';
  const files = {
    ...topicFiles(record({ 'Citation Text': text }), paperXml().replace('Sorting Logs', text)),
    [`Task1/${TOPIC}_B.csv`]: csvOf(csvRow({ text })),
    [`${TOPIC}/summary/${TOPIC}.human.txt`]: text,
  };
  const { store, records } = imported(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, encoded(String(content))])),
  );

  expect(loadTopic(store, TOPIC)).toMatchObject({ paper: { title: text }, summaries: [{ text }] });
  expect(records).toMatchObject([
    { text, annotator: 'A' },
    { text, annotator: 'B' },
  ]);
});

describe('an export that passes through a spreadsheet', () => {
  const text = '=SUM(A1) is "naïve";\nsee Müller, too';
  const rows = [csvRow({ text, offset: "'2','3'" }), csvRow({ number: '2', offset: "'12'" })];
  const first = imported({ ...PAPER, [SHEET]: csvOf(...rows) });
  const table = parse(exported(first.store, 'csv')[SHEET]!);
  const [header = [], ...body] = table;

  it('holds no live formula, and gives the text back', () => {
    expect(table.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    expect(imported({ ...PAPER, ...exported(first.store, 'csv') }).records[0]!.text).toBe(text);
  });

  it.each<[string, string | Uint8Array]>([
    ['semicolons and CRLF', stringify(table, { delimiter: ';' }).replaceAll('\n', '\r\n')],
    ['tabs in UTF-16', Buffer.from(`\uFEFF${stringify(table, { delimiter: '\t' })}`, 'utf16le')],
    ['Windows-1252', Buffer.from(stringify(table), 'latin1')],
    ['a sep= line', `sep=;\n${stringify(table, { delimiter: ';' })}`],
    ['every cell quoted', stringify(table, { quoted: true, quoted_empty: true, bom: true })],
    ['a title above the header', stringify([['Answers, round 2'], [], ...table])],
    ['blank rows', stringify([header, [], ...body.flatMap((row) => [row, row.map(() => '')])])],
    ['a repeated header', stringify([header, ...body.flatMap((row) => [row, header])])],
    ['stray columns', stringify(table.map((row) => ['', ...row, 'check', ...Array(1000).fill('')]))],
    ['columns in another order', stringify(table.map((row) => row.toReversed()))],
    ['retyped headers', stringify([header.map((name) => ` ${name.toLowerCase().replaceAll(' ', '_')}`), ...body])],
    ['leading apostrophes eaten', stringify(table.map((row) => row.map((cell) => cell.replace(/^'/, ''))))],
    ['numbers as decimals', stringify(table.map((row) => row.map((cell) => cell.replace(/^'?(\d+)'?$/, '$1.0'))))],
  ])('reads the same with %s', (_name, saved) => {
    expect(imported({ ...PAPER, [SHEET]: saved }).records).toEqual(first.records);
    expect(imported({ [SHEET]: saved }, first.store).report.added.judgements).toBe(0);
  });

  it.each(['|', ',', ';', '\t'])('reads a pipe file that was saved again with %j between its fields', (delimiter) => {
    const text = record({ 'Reference Offset': "['2','3']", 'Reference Text': sentence(2) + sentence(3) });
    const saved = stringify([[...text.trim().split('|'), 'a remark']], { delimiter });
    expect(imported(topicFiles(saved))).toMatchObject({ records: imported(topicFiles(text)).records, notices: [] });
  });
});
