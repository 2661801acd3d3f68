import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { annotating, exampleProject, keysToPick, openTopic } from './annotating.ts';
import { test } from './workbench.ts';

const annotator = 'Annotator A';

test('a corrected answer makes the summary stale, and regenerating keeps a pin', async ({ launch, scratch }) => {
  const workbench = await launch({ annotator, project: exampleProject(scratch) });
  const { page } = workbench;
  const screen = await openTopic(page);
  const wanted = (await (await screen.goToSentence(8)).textContent())!;
  await workbench.press('y', 'Enter');
  await screen.expectAnswered(1);

  await workbench.goTo('Summarize');
  const summary = page.getByRole('region', { name: 'Summary', exact: true });
  const lines = summary.getByRole('list', { name: 'Sentences of the summary' }).getByRole('listitem');
  await expect(lines.first()).toBeVisible();
  await expect(summary).not.toContainText(wanted);
  const removed = (await lines.nth(1).locator('.reading').textContent())!;
  await workbench.press('j', 'x', '/');
  await page.getByRole('combobox', { name: 'Find a sentence' }).fill(wanted);
  await workbench.press('Enter', 'p');
  await expect(lines.filter({ hasText: 'pinned' })).toContainText([wanted]);
  await expect(lines.filter({ hasText: removed })).toHaveCount(0);
  await workbench.press('ControlOrMeta+z');
  await expect(lines.filter({ hasText: 'pinned' })).toHaveCount(0);
  await workbench.press('ControlOrMeta+Shift+z');
  await expect(lines.filter({ hasText: 'pinned' })).toHaveCount(1);
  await workbench.inspect('summarize');

  await workbench.goTo('Annotate');
  await annotating(page).ready();
  await workbench.press('p');
  await expect(screen.picked).not.toHaveCount(0);
  await workbench.press(...keysToPick(30), 'Enter');
  await expect(screen.picked).toHaveCount(0);
  await workbench.goTo('Summarize');
  await expect(summary.getByRole('status')).toContainText('Stale. 1 answer changed');
  await workbench.inspect('stale');
  await workbench.press('r');
  await expect(summary.getByRole('status')).toBeHidden();
  await expect(lines.filter({ hasText: 'pinned' })).toContainText([wanted]);

  const shown = await lines.locator('.reading').allTextContents();
  for (const [format, ending] of [
    ['Task 2 text', 'txt'],
    ['Web page', 'html'],
  ]) {
    await workbench.willChoose({ save: join(scratch, `summary.${ending}`) });
    await workbench.press('e');
    await page.getByRole('option', { name: format }).click();
    await expect(page.getByText(`Exported summary.${ending}`)).toBeVisible();
  }
  expect(readFileSync(join(scratch, 'summary.txt'), 'utf8').trim().split('\n')).toEqual(shown);
  expect(shown).not.toContain(removed);
  expect(readFileSync(join(scratch, 'summary.html'), 'utf8')).toContain(wanted);
});

test('a written summary is counted, scored and kept', async ({ launch, scratch }) => {
  const workbench = await launch({ annotator, project: exampleProject(scratch) });
  await openTopic(workbench.page);
  await workbench.goTo('Summarize');
  await workbench.page.getByRole('button', { name: 'My own' }).click();
  const text = 'A boundary detector for old newspapers relies on lexical anchors.';
  await workbench.page.getByLabel('My own summary').fill(text);
  const summary = workbench.page.getByRole('region', { name: 'Summary', exact: true });
  await expect(summary).toContainText('10 words');
  await expect(summary).toContainText('Saved');
  await expect(summary).toContainText(/abstract.*0\.\d\d/is);
  await workbench.inspect('own summary');
  await workbench.kill();

  await expect((await launch()).page.getByLabel('My own summary')).toHaveValue(text);
});
