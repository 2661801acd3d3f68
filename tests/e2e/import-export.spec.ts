import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { csvOf, csvRow, readFiles, record, sentence, TOPIC, topicFiles, writeFiles } from '../support/corpus-files.ts';
import { test } from './workbench.ts';

test('imports a folder by dialog and a ZIP by drop, reports on both, and exports by keyboard', async ({
  launch,
  scratch,
}) => {
  const corpus = writeFiles(join(scratch, 'corpus'), {
    ...topicFiles(record({ 'Reference Text': sentence(2) + sentence(3) }) + record({ 'Citance Number': '2' })),
    'Z31-0002/Reference_XML/Z31-0002.xml': '<PAPER></PAPER>',
  });
  const workbench = await launch({ annotator: 'A' });
  const { page } = workbench;
  const report = page.getByRole('dialog', { name: 'Import report' });
  await workbench.willChoose({ open: [corpus], save: join(scratch, 'Lab.citespan') });
  await page.getByRole('button', { name: 'Import a corpus' }).click();
  await expect(report).toContainText(/Topics\s*1\s*Citances\s*2\s*Answers\s*2/);
  await expect(report).toContainText('it has no sentences');
  await expect(report).toContainText('Reference Offset names 2, but Reference Text quotes 2, 3');
  await workbench.inspect('import-report');
  await workbench.press('Enter');
  await expect(page.getByText('Sorting Logs')).toBeVisible();

  const zip = join(scratch, 'answers.zip');
  writeFileSync(zip, zipSync({ [`Task1/${TOPIC}_B.csv`]: strToU8(csvOf(csvRow({ offset: "'7'" }))) }));
  await workbench.drop([zip]);
  await expect(report).toContainText(/Citances\s*1\s*0 new\s*Answers\s*1/);
  await workbench.press('Escape');
  await expect(report).toBeHidden();

  const out = join(scratch, 'out');
  mkdirSync(out);
  await workbench.willChoose({ open: [out] });
  await workbench.press('ControlOrMeta+e');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog).toContainText('3 answers in 1 topic');
  await workbench.press('Tab', 'ArrowDown');
  await expect(dialog).toContainText('1 citance is still open');
  await workbench.inspect('export');
  await workbench.press('ArrowUp', 'Shift+Tab', 'Enter');
  await expect(page.getByText('Exported 3 answers in 2 files.')).toBeVisible();
  const files = readFiles(out);
  expect(Object.keys(files)).toEqual([`Task1/${TOPIC}_A.csv`, `Task1/${TOPIC}_B.csv`]);
  expect(files[`Task1/${TOPIC}_B.csv`]).toContain('Cranes sort log number 7.');
});
