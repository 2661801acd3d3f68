import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { citespanJson } from '../support/command-line.ts';
import { writeFiles } from '../support/corpus-files.ts';
import { writeAnsweredProject } from '../support/invented-topics.ts';
import { FOLDER } from '../support/reading.ts';
import { examplePath } from '../support/shared-data.ts';
import { annotating, exampleProject, openTopic } from './annotating.ts';
import { test } from './workbench.ts';

const annotator = 'Annotator A';
const pdfs = examplePath('corpus', 'X31-1042', 'Documents_PDF');

test('dropped PDFs become a topic, a sentence is picked on the page, and it is exported', async ({
  launch,
  scratch,
}) => {
  const workbench = await launch({ annotator });
  const { page } = workbench;
  const project = join(scratch, 'Lab.citespan');
  writeFileSync(join(scratch, 'paywall.pdf'), '<html><body>Please sign in.</body></html>');
  await workbench.willChoose({ save: project });
  await expect(page.getByRole('button', { name: 'New topic from papers' })).toBeVisible();
  await workbench.inspect('start');
  await workbench.drop([...readdirSync(pdfs).map((name) => join(pdfs, name)), join(scratch, 'paywall.pdf')]);

  await expect(page.getByLabel('Title')).toHaveValue(/^Finding Sentence Boundaries in Old Print/);
  await expect(page.getByRole('region', { name: '1 file left out' })).toContainText('paywall.pdf');
  await expect(page.getByRole('region', { name: 'Citing papers' })).toContainText('16 citances from 5 files');
  await workbench.inspect('new topic');
  await page.getByRole('button', { name: 'Correct X32-1007' }).click();
  await page.getByRole('checkbox', { checked: false }).nth(1).click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('4 citances');
  await workbench.inspect('select a citance');
  await workbench.press('Escape');
  await page.getByRole('button', { name: 'Create topic' }).click();

  const screen = annotating(page);
  await screen.ready();
  const wanted = (await (await screen.goToSentence(2)).textContent())!;
  await workbench.press('v');
  await page.getByRole('region', { name: 'Reference paper' }).getByRole('document', { name: 'PDF' }).waitFor();
  await workbench.press('Home');
  await page.getByRole('region', { name: 'Reference paper' }).locator('[data-line-of="2"]').first().click();
  await expect(screen.picked).toHaveText(['2']);
  await workbench.inspect('pdf');
  await workbench.press('m', 'Enter');
  await expect(page.getByTestId('answered')).toHaveText('1/17');

  const out = join(scratch, 'out');
  citespanJson('export', project, '--format', 'corpus', '--out', out);
  const [file] = readdirSync(join(out, 'X31-1042', 'annotation'));
  expect(readFileSync(join(out, 'X31-1042', 'annotation', file!), 'utf8')).toContain(wanted);
  expect(readFileSync(join(out, 'X31-1042', 'Reference_XML', 'X31-1042.xml'), 'utf8')).toContain(wanted);
});

test("a corpus topic's candidates are marked on the PDF beside its XML", async ({ launch, scratch }) => {
  const workbench = await launch({ annotator, project: exampleProject(scratch) });
  const screen = await openTopic(workbench.page);
  const sid = (await screen.candidates.first().locator('b').textContent())!;
  await workbench.press('v');
  await workbench.page.locator(`.line.proposed[data-line-of="${sid}"]`).first().click();
  await expect(screen.picked).toHaveText([sid]);
});

test('a review survives a look elsewhere, what is typed is saved, and later citers find their topic', async ({
  launch,
  scratch,
}) => {
  const [late, ...early] = readdirSync(pdfs).sort().reverse();
  const folder = writeFiles(
    join(scratch, 'papers'),
    Object.fromEntries(early.map((name) => [name, readFileSync(join(pdfs, name))])),
  );
  writeFiles(folder, { 'X32-1007 (1).pdf': readFileSync(join(pdfs, 'X32-1007.pdf')) });
  const project = writeAnsweredProject(join(scratch, 'Lab.citespan'), [1]);
  const workbench = await launch({ annotator, project });
  const { page } = workbench;
  await expect(page.getByText('Z31-1001')).toBeVisible();
  await workbench.drop([folder]);
  await expect(page.getByRole('region', { name: 'Citing papers' })).toContainText('from 4 files', { timeout: 30_000 });
  await page.getByLabel('Authors').fill('Ines Marlowe, A. Nother');
  await page.getByLabel('Add to').selectOption({ index: 1 });
  await page.getByLabel('Add to').selectOption({ index: 0 });
  await workbench.goTo('Topics');
  await page.getByRole('button', { name: 'New topic from papers' }).click();
  await expect(page.getByLabel('Authors')).toHaveValue('Ines Marlowe, A. Nother');
  await expect(page.getByRole('button', { name: 'Create topic' })).toBeEnabled();
  await workbench.inspect('new topic, again');
  await page.getByLabel('Topic id').fill('Marlowe');
  await workbench.press('ControlOrMeta+Enter');
  await expect(page.getByText(/Added \d+ citances to Marlowe/)).toBeVisible();

  await workbench.goTo('Topics');
  await workbench.drop([join(pdfs, late!)]);
  await expect(page.getByRole('heading', { name: 'Add citing papers to Marlowe' })).toBeVisible();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(page.getByText('Drop a folder of papers here')).toBeVisible();
});

test('a dropped folder becomes topics, and an answer picks the row of a table', async ({ launch, scratch }) => {
  const misread = FOLDER['tarn.xml'].replace('Kilns for Wet Beams', 'Open Shelf Online');
  const others = Object.fromEntries(readdirSync(pdfs).map((name) => [name, readFileSync(join(pdfs, name))]));
  const folder = writeFiles(join(scratch, 'papers'), {
    ...FOLDER,
    ...others,
    'tarn.xml': misread,
    'list.csv': 'Citance\nIt is.',
  });
  const project = join(scratch, 'Lab.citespan');
  const workbench = await launch({ annotator });
  const { page } = workbench;
  await workbench.willChoose({ save: project });
  await expect(page.getByRole('button', { name: 'New topic from papers' })).toBeVisible();
  await workbench.drop([folder]);

  await expect(page.getByText('9 papers. 2 topics ticked')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole('region', { name: '1 file left out' })).toContainText('list.csv');
  await page.getByRole('button', { name: /^Open Shelf Online/ }).click();
  await page.getByLabel('Title').fill('Kilns for Wet Beams');
  await workbench.press('Tab');
  await page.getByRole('checkbox', { name: 'Make the topic X31-1042' }).uncheck();
  await expect(page.getByRole('img', { name: '8 links among 9 papers' })).toBeVisible();
  await workbench.inspect('folder of papers');
  await workbench.goTo('Topics');
  await page.getByRole('button', { name: 'New topic from papers' }).click();
  await page.getByRole('button', { name: 'Paper', exact: true }).click();
  await expect(page.getByRole('table', { name: 'Papers' }).getByRole('row').last()).toContainText('Towing Timber');
  await page.getByRole('button', { name: 'Create 2 topics' }).click();
  await expect(page.getByText('Added 3 citances to 2 topics.')).toBeVisible();

  await page.getByText('Towing Timber on Slow Rivers').click();
  const screen = annotating(page);
  await screen.ready();
  await screen.sentences.filter({ hasText: 'Winter' }).click();
  await workbench.inspect('table row');
  await workbench.press('m', 'Enter');
  await screen.expectAnswered(1);

  const out = join(scratch, 'out');
  citespanJson('export', project, '--format', 'corpus', '--out', out);
  const [file] = readdirSync(join(out, 'quill', 'annotation'));
  expect(readFileSync(join(out, 'quill', 'annotation', file!), 'utf8')).toMatch(
    /Reference Text:.*Barge .* Winter .* 27/,
  );
});
