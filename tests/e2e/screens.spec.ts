// The screens say what is true, and fit the smallest window.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Store } from '../../main/store/store.ts';
import { annotating, exampleProject, keysToPick, openTopic } from './annotating.ts';
import { test } from './workbench.ts';

const annotator = 'Annotator A';

test("a PDF has its own fonts, and a summary's commands come and go with their pane", async ({ launch, scratch }) => {
  const workbench = await launch({ annotator, project: exampleProject(scratch) });
  const { page } = workbench;
  await openTopic(page);
  await expect(page.getByRole('button', { name: 'PDF' }).first()).toBeVisible();
  await workbench.press('v');
  // pdf.js registers each font that it could convert under a name of this form, and otherwise falls back in silence.
  const embedded = () =>
    [...document.fonts].filter(({ family, status }) => /^g_d\d+_f\d/.test(family) && status === 'loaded').length;
  await expect.poll(() => page.evaluate(embedded)).toBeGreaterThan(0);

  await workbench.goTo('Summarize');
  const summary = page.getByRole('region', { name: 'Summary', exact: true });
  await expect(summary).toContainText('of 250 words');
  await page.getByRole('button', { name: 'My own' }).click();
  await workbench.command('Export the summary');
  await expect(page.getByText('This summary is empty')).toBeVisible();
  await page.getByRole('button', { name: 'Quote' }).click();
  await expect(page.getByLabel('My own summary')).not.toHaveValue('');
  await page.getByRole('button', { name: 'Generated' }).click();
  await workbench.press('x');
  await expect(summary.getByRole('region', { name: 'Removed' })).toBeVisible();
  await workbench.press('ControlOrMeta+z');
  await expect(page.getByText('Undid the removal of a sentence')).toBeVisible();

  await workbench.goTo('Team');
  await expect(page.getByRole('heading', { name: 'Team', exact: true })).toBeVisible();
  await workbench.press('[');
  await workbench.goTo('Summarize');
  await expect(summary).toContainText('of 250 words');
});

test('the screens name what really proposes, and keep what was set', async ({ launch, scratch }) => {
  const project = exampleProject(scratch);
  const workbench = await launch({ annotator, project });
  const { page } = workbench;
  const screen = await openTopic(page);

  await test.step('another version of the model brings its own candidates', async () => {
    await workbench.press(...keysToPick(40), 'm', 'Enter');
    await expect(screen.model).toContainText('Learnt from 1 answer');
    await workbench.press('n');
    await screen.model.getByRole('button', { name: 'Versions' }).click();
    await page.getByRole('button', { name: 'Use Starter' }).click();
    await expect(page.getByRole('row', { name: 'Starter' })).toContainText('In use');
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await workbench.press('y', 'Enter');
    await screen.expectAnswered(2);
    const store = new Store(project, { create: false });
    expect(store.revisions('judgement').at(-1)!.body!.shown).toMatchObject({ model: 'starter' });
    store.close();
  });

  const method = (id: string) =>
    page
      .getByRole('list', { name: 'Methods of this stage' })
      .getByRole('button')
      .filter({ has: page.getByText(id, { exact: true }) });
  const use = page.getByRole('button', { name: /^(Use for proposals|Apply|In use)$/ });
  const mu = page.getByLabel('mu', { exact: true });

  await test.step('a wrong parameter cannot be used, and a right one outlasts another method', async () => {
    await workbench.goTo('Methods');
    await method('lmd').click();
    await mu.fill('-5');
    await mu.blur();
    await expect(use).toBeDisabled();
    await mu.fill('250');
    await mu.blur();
    await use.click();
    await expect(method('lmd')).toContainText('In use');
    await method('bm25').click();
    await use.click();
    await expect(method('bm25')).toContainText('In use');
    await method('lmd').click();
    await expect(mu).toHaveValue('250');
  });

  await test.step('a method whose vectors have gone is not said to propose', async () => {
    const vectors = join(scratch, 'lab.vec');
    writeFileSync(vectors, 'boundary 1 0 0\narticle 0 1 0\nnewspaper 0 0 1\n');
    await workbench.willChoose({ open: [vectors] });
    await page.getByRole('button', { name: 'Vectors and lexicon' }).click();
    await page.getByRole('region', { name: 'Word vectors' }).getByRole('button', { name: 'Load a file…' }).click();
    await expect(page.getByText('3 words, 3 dimensions')).toBeVisible();
    rmSync(vectors);
    await page.getByRole('button', { name: 'Cited sentences' }).click();
    await method('supervised').click();
    await use.click();
    await expect(page.getByText('supervised is chosen, but not in use')).toBeVisible();
    await expect(method('listwise')).toContainText('Standing in');
    await workbench.goTo('Annotate');
    await expect(annotating(page).model).toContainText('Stand-in');
  });
});
