import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { citespan } from '../support/command-line.ts';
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
  const report = page.getByRole('dialog', { name: 'Import', exact: true });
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
  await expect(report.getByRole('row', { name: 'B 1 0' })).toBeVisible();
  await workbench.press('Enter');
  await expect(page.getByText('Imported 0 new topics and 1 answer.')).toBeVisible();

  // Nameless answers are not taken until someone says whose they are, and can be taken back.
  const nameless = join(scratch, `${TOPIC}.csv`);
  writeFileSync(nameless, csvOf(csvRow({ offset: "'9'" })));
  await workbench.drop([nameless]);
  await expect(report).toContainText('1 answer names nobody');
  await workbench.inspect('import-nameless');
  await workbench.press('Enter');
  await page.keyboard.type('C');
  await workbench.press('Enter');
  await expect(page.getByTitle('B; C')).toBeVisible();
  await workbench.command('Take back');
  await page.getByRole('button', { name: 'Take it back' }).click();
  await expect(page.getByText(`Took back the import of ${TOPIC}.csv, with 1 answer.`)).toBeVisible();

  citespan('propose', corpus, '--method', 'bm25', '--out', join(scratch, 'run'));
  await workbench.drop([join(scratch, 'run')]);
  await expect(page.getByRole('dialog', { name: "A model's run" })).toContainText("never counts as anyone's answers");
  await page.getByRole('button', { name: 'Score it as a run' }).click();
  await expect(page.getByRole('dialog', { name: 'Scores of run' })).toBeVisible();
  await workbench.press('Escape');
  await workbench.goTo('Topics');

  await page.getByRole('button', { name: 'Sorting Logs' }).focus();
  await workbench.press('F2');
  await workbench.inspect('rename-topic');
  await page.getByRole('button', { name: 'Remove the topic' }).click();
  await page.getByText('1 removed topic').click();
  await page.getByRole('button', { name: 'Bring back' }).click();
  await expect(page.getByRole('button', { name: 'Sorting Logs' })).toBeVisible();

  const out = join(scratch, 'out');
  writeFiles(out, { [`Task1/${TOPIC}_A.csv`]: 'my own notes' });
  await workbench.willChoose({ open: [out] });
  await workbench.press('ControlOrMeta+e');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog).toContainText('3 answers in 1 topic');
  await workbench.press('Tab', 'ArrowDown');
  await expect(dialog).toContainText('2 citances are still open');
  await workbench.inspect('export');
  await workbench.press('ArrowUp', 'Shift+Tab', 'Enter');
  await page.getByRole('dialog', { name: 'Replace these files?' }).getByRole('button', { name: 'Replace' }).click();
  await expect(page.getByText('Exported 3 answers in 2 files.')).toBeVisible();
  const files = readFiles(out);
  expect(Object.keys(files).slice(0, 2)).toEqual([`Task1/${TOPIC}_A.csv`, `Task1/${TOPIC}_B.csv`]);
  expect(Object.values(files).slice(2)).toEqual(['my own notes']);
  expect(files[`Task1/${TOPIC}_B.csv`]).toContain('Cranes sort log number 7.');
});
