import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { citespanJson } from '../support/command-line.ts';
import { writeRepetitiveDataSet } from '../support/repetitive-topics.ts';
import { annotating, exampleProject } from './annotating.ts';
import { test } from './workbench.ts';

const annotator = 'Annotator A';

function partsOf(page: Page) {
  const pane = page.getByRole('region', { name: 'Proposal' });
  return {
    ...annotating(page),
    pane,
    cursor: page.locator('[role=option].cursor'),
    focused: pane.locator('button[aria-current=true]'),
    strip: page.getByTestId('strip'),
    queue: page.getByRole('region', { name: 'Queue' }).getByRole('listitem'),
    similar: page.getByRole('complementary', { name: 'Similar citance' }),
    found: page.getByRole('region', { name: 'Citances found' }).getByRole('button'),
  };
}

test('deeper candidates, ranked search, groups and the way on all work by keyboard', async ({ launch, scratch }) => {
  const project = exampleProject(scratch, writeRepetitiveDataSet(scratch));
  const workbench = await launch({ annotator, project });
  const { page } = workbench;
  const screen = partsOf(page);
  const { candidates, pane, cursor, focused, picked, citance } = screen;
  const sids = () => candidates.locator('b').allTextContents();
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await expect(page.getByRole('button', { name: 'Continue' })).toBeHidden();
  await workbench.press('j', 'Enter');
  await screen.ready();

  await test.step('the citance shows its own clause, and the strip the ranking', async () => {
    await expect(citance.locator('.own')).toHaveText(['shelves are sorted by moisture (', 'Quillon, 2031', ').']);
    await expect(screen.strip).toHaveCSS('background-image', /gradient/);
    await expect(screen.queue.first()).toContainText('Bark is graded');
  });

  await test.step('the ranking goes on beyond five', async () => {
    const first = await sids();
    await workbench.press('0');
    await expect(pane).toContainText('Candidates 6–10');
    const second = await sids();
    expect(new Set([...first, ...second]).size).toBe(10);
    await workbench.press('ArrowRight');
    await expect(cursor.locator('.sid')).toHaveText(second[1]!);
    await workbench.press('ArrowLeft', 'ArrowLeft');
    await expect(cursor.locator('.sid')).toHaveText(first[4]!);
    await workbench.press('0', '0', '9', '3');
    await expect(picked).toHaveText([second[2]!]);
    await workbench.press('Shift+C');
    await expect(focused.locator('.neighbour')).not.toHaveCount(0);
    await workbench.inspect('deeper candidates');
    await workbench.press('Shift+C', 'm', 'Enter');
    await screen.expectAnswered(1);
  });

  await test.step('words rank the paper, and the focused candidate is whole', async () => {
    await expect(citance).toContainText('An efficient crane');
    await workbench.press('Shift+F', 'ArrowRight');
    await expect(pane).toContainText('for “efficient”');
    await expect(candidates.first()).toContainText('eÆcient');
    await workbench.press('Shift+ArrowRight');
    await expect(pane).toContainText('for “efficient crane”');
    await workbench.inspect('ranked for words');
    await workbench.press('Escape', 'Escape');
    await expect(pane).not.toContainText('for “');
    await citance.dblclick({ position: { x: 60, y: 12 } });
    await expect(pane).toContainText('for “efficient”');
    await workbench.press('/');
    await page.keyboard.type('kiln drying');
    await expect(pane).toContainText('for “kiln drying”');
    await expect(cursor).toContainText('dried in kilns');
    expect(await focused.locator('.text').evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(3);
    await workbench.press('Escape', '1', 'r', 'c');
    await expect(page.getByLabel('Note')).toBeFocused();
    await page.keyboard.type('ask the miller');
    await workbench.press('Enter');
    await screen.expectAnswered(2);
    await expect(page.getByLabel('Find in the paper')).toHaveValue('');
  });

  await test.step('similar citances follow one another, and share an answer', async () => {
    await expect(screen.queue.locator('.number')).toHaveText(['1', '2', '3', '5', '6', '7', '4']);
    await workbench.press('w', 'a', 'Enter');
    await expect(screen.similar).toContainText('Like 3');
    await expect(screen.similar).toContainText('LogSort: sorting timber');
    await workbench.inspect('similar citance');
    await workbench.press('=', 'Shift+Enter');
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('checkbox')).toHaveCount(2);
    await expect(dialog).toContainText('Save for this and 2 others');
    await workbench.inspect('answering together');
    await workbench.press('Enter');
    await screen.expectAnswered(6);
    await workbench.press('ControlOrMeta+z');
    await expect(page.getByText('Undid your answers to a group of 3 citances')).toBeVisible();
    await screen.expectAnswered(3);

    await page.setViewportSize({ width: 1280, height: 340 });
    await workbench.press('=', 'Shift+Enter');
    await expect(dialog).toContainText('Read on: 1 more');
    await workbench.press('Enter');
    await expect(dialog).toContainText('Save for this and 2 others');
    await screen.expectAnswered(3);
    await workbench.press('1', 'Enter');
    await screen.expectAnswered(5);
    await page.setViewportSize({ width: 1280, height: 720 });
    await workbench.press('=', 'Enter', 'x', 'Enter');
    await screen.expectAnswered(7);
  });

  await test.step('Enter leads on, and Topics continues and searches', async () => {
    await expect(page.getByRole('button', { name: 'Go to the next topic' })).toBeVisible();
    await workbench.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rafts');
    await workbench.press('ControlOrMeta+1');
    await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
    await workbench.press('c');
    await expect(citance).toContainText('Rafts float');
    await workbench.press('ControlOrMeta+1');
    await expect(page.getByRole('rowheader')).toHaveCount(2);
    await workbench.press('/');
    await page.keyboard.type('miller kilns');
    await expect(screen.found).toHaveText([/An efficient crane.*Your answer: Results.*Your note: ask the miller/s]);
    await workbench.inspect('project search');
    await workbench.press('Enter');
    await expect(page.getByLabel('Note')).toHaveValue('ask the miller');
  });

  const out = join(scratch, 'release');
  citespanJson('export', project, '--format', 'release', '--out', out);
  const rows = parse<Record<string, string>>(readFileSync(join(out, 'answers.csv')), { columns: true, bom: true });
  expect(rows.map((row) => `${row.Depth} ${row.Reuse}`.trim())).toEqual([
    '15',
    '5',
    '5',
    '5',
    '5 grouped',
    '5 copied',
    '0 grouped',
  ]);
  expect(readFileSync(join(out, 'DATASHEET.md'), 'utf8')).toMatch(/Copied \| Answered in a group[^#]+\| 1 +\| 2 +\|/);
});

test('blind mode has no ranking, shading, clause or group, and only the plain search', async ({ launch, scratch }) => {
  const batch = join(scratch, 'Blind.citespan');
  const project = exampleProject(scratch, writeRepetitiveDataSet(scratch));
  citespanJson('share', project, '--for', annotator, '--topics', 'LogSort', '--mode', 'blind', '--out', batch);
  const workbench = await launch({ annotator, project: batch });
  const { page } = workbench;
  const screen = partsOf(page);
  await expect(page.getByRole('rowheader')).toHaveCount(1);
  await workbench.press('j', 'Enter');
  await expect(screen.citance).toContainText('Bark is graded');
  await expect(screen.queue.locator('.number')).toHaveText(['1', '2', '3', '4', '5', '6', '7']);
  await expect(page.locator('.own, .other, .grouped')).toHaveCount(0);

  await workbench.press('0', 'ArrowRight', 'Shift+F', 'Shift+C', '1', '/');
  await page.keyboard.type('kiln drying');
  await expect(page.getByText('Not found')).toBeVisible();
  await expect(screen.cursor).not.toContainText('An eÆcient');
  await page.getByLabel('Find in the paper').fill('kilns');
  await expect(screen.cursor).toContainText('dried in kilns');
  await expect(screen.candidates).toHaveCount(0);
  await expect(screen.picked).toHaveCount(0);
  await expect(screen.strip).toHaveCSS('background-image', 'none');

  await workbench.press('Escape', 'n', 'n', 'w', 'a', 'Enter', 'n', '=', 'Shift+Enter', 'u');
  await expect(page.getByRole('button', { name: 'Unsure' })).toHaveAttribute('aria-pressed', 'true');
  await expect(screen.citance).toContainText('Following LogSort');
  await screen.expectAnswered(1);
  await expect(screen.picked).toHaveCount(0);
  await expect(screen.pane).not.toContainText(/like/i);
  await workbench.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).not.toContainText(/candidate|rank|similar/i);
});
