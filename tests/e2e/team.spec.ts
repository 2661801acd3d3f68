import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { citespanJson } from '../support/command-line.ts';
import { annotating, exampleProject, keysToPick } from './annotating.ts';
import { test } from './workbench.ts';

/** What each picks for the first three citances. They differ on the second and third. */
const PICKS = { 'Annotator A': [5, 7, 9], 'Annotator B': [5, 12, 9], 'Annotator C': [5, 20, 10] };

test('three annotators on three profiles answer blind batches, which end in a release', async ({ launch, scratch }) => {
  const lead = await launch({ annotator: 'Lead', project: exampleProject(scratch) });
  const { page } = lead;
  await lead.goTo('Team');

  const returned = [];
  for (const [annotator, picks] of Object.entries(PICKS)) {
    const [batch, work] = ['for', 'from'].map((way) => join(scratch, `${way} ${annotator}.citespan`));
    await lead.willChoose({ save: batch });
    await page.getByRole('button', { name: 'Hand out…' }).click();
    await page.getByRole('dialog').getByLabel('Annotator', { exact: true }).fill(annotator);
    if (returned.length === 0) await lead.inspect('hand out');
    await lead.press('Enter');
    await expect(page.getByText(`for ${annotator}.citespan is ready to send`)).toBeVisible();

    const laptop = await launch({ profile: join(scratch, annotator), annotator, project: batch });
    const screen = annotating(laptop.page);
    await laptop.page.getByRole('rowheader').getByRole('button').click();
    await expect(screen.citance).toBeVisible();
    for (const pick of picks) await laptop.press(...keysToPick(pick), 'm', 'Enter');
    await screen.expectAnswered(3);
    await expect(screen.candidates).toHaveCount(0);
    await expect(screen.model).toBeHidden();
    await expect(laptop.page.getByRole('navigation', { name: 'Screens' })).not.toContainText('Adjudicate');
    if (returned.length === 0) await laptop.inspect('blind');
    await laptop.goTo('Team');
    await laptop.willChoose({ save: work });
    await laptop.page.getByRole('button', { name: 'Send back…' }).click();
    await laptop.page.getByRole('button', { name: 'Save the file…' }).click();
    await expect(laptop.page.getByText('is ready to send')).toBeVisible();
    await laptop.app.close();
    returned.push(work!);
  }

  await lead.drop(returned);
  await expect(page.getByRole('dialog').getByRole('rowheader')).toHaveText(Object.keys(PICKS));
  await lead.inspect('merge');
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(page.getByText('with 9 new or changed answers')).toBeVisible();
  await lead.inspect('annotators');
  await page.getByRole('button', { name: 'Agreement' }).click();
  await expect(page.getByText(/undefined/).first()).toBeVisible();
  await lead.inspect('agreement');
  await page.getByRole('button', { name: 'Guidelines' }).click();
  await lead.inspect('team guidelines');
  await page.locator('textarea').first().fill('Pick the fewest sentences.');
  await page.getByRole('button', { name: 'Hand out…' }).click();
  await expect(page.getByRole('dialog', { name: 'The guidelines are not saved' })).toBeVisible();
  await page.getByRole('button', { name: 'Show my changes' }).click();
  await page.getByRole('button', { name: 'Discard changes' }).click();
  await page.getByRole('button', { name: 'Gold', exact: true }).click();
  await page.getByRole('button', { name: 'Adjudicate X31-1042' }).click();

  await expect(page.getByRole('region', { name: 'Ruling' })).toBeVisible();
  await lead.press('2');
  await expect(page.getByTestId('ruling-state')).toHaveText('Draft');
  await lead.inspect('adjudicate');
  await lead.press('Enter', '3', 'Enter', 'Shift+U');
  await expect(page.getByRole('button', { name: /^Accept/ })).toBeHidden();
  await lead.goTo('Team');
  await expect(page.getByRole('region', { name: 'Gold by topic' })).toContainText('3 of 16');
  await lead.inspect('gold');

  const [release, again, copy] = ['release', 'again', 'Copy.citespan'].map((name) => join(scratch, name));
  await lead.willChoose({ open: [release!] });
  await page.getByRole('button', { name: 'Release…' }).click();
  await page.getByRole('button', { name: 'Choose a folder…' }).click();
  await expect(page.getByText(/Released \d+ files/)).toBeVisible();

  citespanJson('import', copy!, release!);
  citespanJson('export', copy!, '--format', 'release', '--out', again!);
  const checksums = (folder: string) => readFileSync(join(folder, 'SHA256SUMS'), 'utf8');
  expect(checksums(again!)).toBe(checksums(release!));
  citespanJson('export', copy!, '--format', 'csv', '--labels', 'gold', '--out', join(scratch, 'gold'));
  const gold = readFileSync(join(scratch, 'gold', 'Task1', 'X31-1042_gold.csv'), 'utf8');
  expect(gold.match(/(?<=,)'\d+'(?=,)/g)?.slice(-3)).toEqual(["'5'", "'12'", "'10'"]);
});
