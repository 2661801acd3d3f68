import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { noticeLine } from '../../../app/model/refusal.ts';
import { loadLexicon } from '../../../main/engine/word-knowledge.ts';
import { tasks as corpus } from '../../../main/jobs/tasks/corpus.ts';
import { tasks as papers } from '../../../main/jobs/tasks/papers.ts';
import { readWorkbook } from '../../../main/readers/workbook.ts';
import { csvOf, csvRow, TOPIC, writeFiles, type Files } from '../../support/corpus-files.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { workbookOf } from '../../support/workbooks.ts';

const ANSWERS = csvOf(csvRow(), csvRow({ number: '2', offset: "'3','4'" }));

async function read(files: Files, input = '') {
  const [found] = await corpus.survey([join(writeFiles(scratchFolder(), files), input)]);
  const readings = await corpus.read(found!.bundles);
  return {
    annotations: readings.flatMap(({ annotations }) => annotations),
    notices: [found!, ...readings].flatMap(({ notices }) => notices),
  };
}

async function withCells(xml: string) {
  const parts = unzipSync(await workbookOf({ One: [['Citation Text'], ['Ropes help.']] }));
  const sheet = Buffer.from(parts['xl/worksheets/sheet1.xml']!).toString().replace('</sheetData>', `${xml}$&`);
  return zipSync({ ...parts, 'xl/worksheets/sheet1.xml': Buffer.from(sheet) });
}

describe('a workbook', () => {
  it('gives the answers that its CSV gives, in a folder or in a ZIP', async () => {
    const files = {
      [`Task1/${TOPIC}_a.xlsx`]: await workbookOf({ Answers: parse(ANSWERS) }),
      [`Task1/${TOPIC}_b.csv`]: Buffer.from(ANSWERS),
    };
    for (const { annotations, notices } of [await read(files), await read({ 'run.zip': zipSync(files) }, 'run.zip')]) {
      expect([annotations.length, notices]).toEqual([2, []]);
      expect(annotations[0]!.records).toEqual(annotations[1]!.records);
    }
  });

  it('names the sheets that were not read, and a kind of workbook that cannot be', async () => {
    const { notices } = await read({
      [`Task1/${TOPIC}_a.xlsx`]: await workbookOf({ Help: [['Read me']], A: parse(ANSWERS), B: parse(ANSWERS) }),
      [`Task1/${TOPIC}_b.xls`]: Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0),
    });
    expect(notices.map(({ level, place }) => [level, place])).toEqual([
      ['repaired', 'sheet "Help"'],
      ['refused', 'sheet "B"'],
      ['refused', ''],
    ]);
    expect(noticeLine(notices[2]!)).toMatch(/_b\.xls: .*Save it as \.xlsx/);
  });

  it('is a list of citances, or of synonyms', async () => {
    const folder = writeFiles(scratchFolder(), {
      'list.xlsx': await workbookOf({ One: [['No', 'Citance'], [], [7, 'Ropes help, even in rain.']] }),
      'words.xlsx': await workbookOf({
        One: [
          ['Term', 'Synonym'],
          ['log\nsorter', 'crane'],
        ],
      }),
    });
    const { citances } = await papers.readList({ file: join(folder, 'list.xlsx') });
    expect(citances).toMatchObject([{ number: '7', text: 'Ropes help, even in rain.' }]);
    expect((await loadLexicon(join(folder, 'words.xlsx'))).concepts).toEqual([['log sorter', 'crane']]);
  });

  it('names a cell that shows an error', async () => {
    const { notices } = await readWorkbook(
      'a.xlsx',
      await withCells('<row r="3"><c r="A3" t="e"><v>#NAME?</v></c></row>'),
    );
    expect(notices).toMatchObject([{ level: 'refused', place: 'line 3' }]);
  });

  it('is refused where one far cell would make it huge', async () => {
    const bytes = await withCells('<row r="900000"><c r="XFD900000"><v>1</v></c></row>');
    await expect(readWorkbook('a.xlsx', bytes)).rejects.toThrow('limit of 10,000,000 cells');
  });
});

it('reads the names in a ZIP from the DOS code page', async () => {
  const zip = Buffer.from(zipSync({ [`Task1/${TOPIC}_M#ller.csv`]: Buffer.from(ANSWERS) }));
  const dos = Buffer.from(zip.toString('latin1').replaceAll('M#ller', 'M\x81ller'), 'latin1');
  expect((await read({ 'run.zip': dos }, 'run.zip')).annotations).toMatchObject([{ stem: `${TOPIC}_Müller` }]);
});
