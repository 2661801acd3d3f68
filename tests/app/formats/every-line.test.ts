// What a reader does not take, it names with its file and line.
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { readCitanceList } from '../../../app/formats/citations/citance-list.ts';
import { guarded, unguarded } from '../../../app/formats/csv/formula-guard.ts';
import { writeTable } from '../../../app/formats/csv/write-table.ts';
import { decodeText, encodingNotices } from '../../../app/formats/decode.ts';
import { readLexicon } from '../../../app/formats/lexicon/read.ts';
import { readPipeRecords } from '../../../app/formats/scisumm/pipe-records.ts';
import { readTableRecords } from '../../../app/formats/scisumm/records.ts';
import { noticeLine, type Notice } from '../../../app/model/refusal.ts';
import { csvOf, csvRow, record } from '../../support/corpus-files.ts';
import { streamOf } from '../../support/streams.ts';

const SEEDED = { seed: 7, numRuns: 300 };
const placesOf = (notices: Notice[]) => notices.map(({ level, place }) => `${level} ${place}`);

function listed(text: string) {
  const { citances, notices } = readCitanceList('list.csv', text);
  return { texts: citances.map(({ text }) => text), notices: placesOf(notices) };
}

describe('a list of citances', () => {
  const ropes = 'As Quill (2031) shows, ropes help, even in rain.';

  it('with one column has a whole citance on each line', () => {
    expect(listed(`Citation Text\n${ropes}\n"Quoted, too."\n`)).toEqual({
      texts: [ropes, 'Quoted, too.'],
      notices: [],
    });
  });

  it.each([
    `Citing Article,Citation Text\nY1,${ropes}\nY2,Whole.\n`,
    'Citation Text,Citing Article,Marker\nAs Quill shows, ropes help.,Y1\nWhole.,Y2\n',
  ])('leaves out a row that an unquoted comma has cut: %j', (text) => {
    expect(listed(text)).toEqual({ texts: ['Whole.'], notices: ['refused line 2'] });
  });

  it('names the rows that a stray quotation mark joins', () => {
    expect(listed('Citation Text\n"One.\nTwo.\nThree "ropes" help.\nFour.\n')).toEqual({
      texts: ['Four.'],
      notices: ['refused lines 2 to 4'],
    });
    expect(listed('Citation Text\n"One.\nTwo of 5"\n').notices).toEqual(['repaired lines 2 to 3']);
  });

  it('names a row that sorting has put above the header, and a column that is there twice', () => {
    expect(listed('A1,First.\nCiting Article,Citation Text\nY2,Second.\n').notices).toEqual(['refused line 1']);
    expect(listed('Citation Text,Citation Text\nOne.,Two.\n').notices).toEqual(['refused line 1']);
  });

  it('accounts for every line, whatever was typed', async () => {
    const piece = fc.constantFrom('ropes', ', so it is', ',', '"', ' ', ';', '""');
    const lines = fc.array(fc.array(piece, { maxLength: 4 }), { minLength: 1, maxLength: 6 });
    const header = fc.constantFrom('Citation Text', 'Citation Text,Citing Article');
    const property = fc.property(header, lines, fc.boolean(), (top, parts, quoted) => {
      const body = parts.map((pieces, at) => `${quoted && at === 0 ? '"' : ''}w${at + 2}w${pieces.join('')}`);
      let read;
      try {
        read = readCitanceList('list.csv', [top, ...body].join('\n'));
      } catch (error) {
        expect(String(error)).toMatch(/list\.csv, lines? \d/);
        return;
      }
      const spans = read.notices.map(({ place }) => place.match(/\d+/g)!.map(Number));
      for (let line = 2; line < body.length + 2; line++) {
        const isNamed = spans.some((span) => span[0]! <= line && line <= span.at(-1)!);
        expect(isNamed || read.citances.some(({ text }) => text.replace(/^"/, '').startsWith(`w${line}w`))).toBe(true);
      }
    });
    await fc.assert(property, SEEDED);
  });
});

it('refuses an answer whose unquoted comma has pushed its facet out of the table', () => {
  const cut = csvRow({ offset: "'2','3'" }).replace(`"'2','3'"`, "'2','3'");
  const { records, notices } = readTableRecords('a.csv', csvOf(cut, `${csvRow({ number: '2' })},ask B`));
  expect(records.map(({ line }) => line)).toEqual([3]);
  expect(placesOf(notices)).toEqual(['refused line 2', 'repaired line 3']);
});

describe('pipe records', () => {
  const second = record({ 'Citance Number': '2' });

  it.each(['Citance No:', 'Citance No.:', '1. Citance Number:', '- Citance Number:', 'Citance\u00a0Number:'])(
    'may start with %j',
    (start) => {
      const text = (record() + second).replaceAll('Citance Number:', start);
      expect(readPipeRecords('a.txt', text)).toEqual(readPipeRecords('a.txt', record() + second));
    },
  );

  it('are told apart where their start is unknown', () => {
    const { records, notices } = readPipeRecords('a.txt', record() + second.replace('Citance Number', 'Item'));
    expect([records.length, placesOf(notices)]).toEqual([2, ['repaired line 2']]);
  });

  it('name what is no record, and records on one line', () => {
    const text = `Reference Offset: ['4'] |\n${record()}checked on Monday\n${second.trim()} ${record()}`;
    const { records, notices } = readPipeRecords('a.txt', text);
    expect(records).toHaveLength(1);
    expect(placesOf(notices)).toEqual(['refused line 1', 'repaired line 3', 'refused line 4']);
  });
});

describe('bytes become text', () => {
  it.each(['Müller’s naïve rule', 'café', 'Màrquez, 5 ± 2 µm', 'Peña “ropes”'])(
    'in a short Windows-1252 file: %s',
    (text) => {
      expect(decodeText(iconv.encode(text, 'cp1252')).text).toBe(text);
    },
  );

  it('in GBK', () => {
    const text = 'Citation Text\n王明 (2031) 表明绳索有帮助。\n';
    expect(decodeText(iconv.encode(text, 'gbk')).text).toBe(text);
  });

  it.each(['macroman', 'cp1250', 'cp1252', 'gbk'])('with a notice for %s, streamed or not', async (encoding) => {
    const bytes = iconv.encode(
      `${'ropes\n'.repeat(9000)}${encoding === 'gbk' ? '绳索有帮助' : 'Müller’s'}\n`,
      encoding,
    );
    const [decoded, streamed] = [decodeText(bytes), [] as Notice[]];
    const pieces = await Array.fromAsync((await streamOf(bytes, 999, (notice) => streamed.push(notice))).text());
    for (const notices of [encodingNotices('lab-file', decoded), streamed]) {
      expect(notices.map(noticeLine)).toEqual([expect.stringMatching(/^lab-file, line 9001: .* was read as /)]);
    }
    if (encoding !== 'gbk') expect(pieces.join('')).toBe(decoded.text);
  });
});

describe('a list of synonyms', () => {
  it('may have a line break in a quoted cell', async () => {
    const text = stringify([
      ['log\nsorter', 'crane'],
      ['kiln', 'oven'],
    ]);
    expect((await streamOf(text).then(readLexicon)).concepts).toEqual([
      ['log sorter', 'crane'],
      ['kiln', 'oven'],
    ]);
  });

  it.each([
    ['kiln,oven\n"crane,hoist\nlog,"trunk"\n', 'line 2: a quotation mark'],
    ['# Notes\n\nWe met on Monday, and agreed on the plan.\n', 'line 3: this is Markdown or prose'],
    ['| Method | F1 |\n| --- | --- |\n| bm25 | high |\n', 'line 2: this is Markdown'],
    ['Method,Precision,F1\nbm25,0.12,0.14\nlistwise,0.2,0.21\n', 'a table of numbers'],
  ])('is not %j', async (text, message) => {
    await expect(streamOf(text).then(readLexicon)).rejects.toThrow(message);
  });
});

it('writes no formula, wherever a spreadsheet splits the line, and gives the text back', async () => {
  const cell = fc.array(fc.constantFrom(...`=+-@;,'" \t\na1`), { maxLength: 8 }).map((marks) => marks.join(''));
  const property = fc.property(cell, (text) => {
    const written = writeTable([['1', text, 'x']]);
    expect(written.split(/[;\t\n]/).filter((part) => /^[" ]*[=+\-@]/.test(part))).toEqual([]);
    expect(parse(written)[0]![1]).toBe(guarded(text));
    expect(unguarded(guarded(text))).toBe(text);
  });
  await fc.assert(property, { ...SEEDED, examples: [['We use ropes;=1+1;here.']] });
});
