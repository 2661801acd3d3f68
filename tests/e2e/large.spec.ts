import { join } from 'node:path';
import { expect } from '@playwright/test';
import { sidsOf } from '../../app/model/spans.ts';
import { readProjectRows } from '../../main/store/copies.ts';
import { writeInventedProject } from '../../scripts/bench/invented-topics.ts';
import { annotating, openTopic } from './annotating.ts';
import { test } from './workbench.ts';

test('the first and last of 5,000 sentences are picked without losing the place', async ({ launch, scratch }) => {
  const project = join(scratch, 'Long.citespan');
  await writeInventedProject(project, { topics: 1, sentences: 5000, citances: 300 });
  const workbench = await launch({ annotator: 'Annotator A', project });
  const { page } = workbench;
  await page.getByRole('rowheader').getByRole('button').click();
  const candidates = page.locator('ol[aria-label=Candidates] li');
  await expect(candidates).toHaveCount(5);

  await workbench.press('Home', 'Space', 'End');
  const last = page.locator('#sentence-4999');
  await expect(last).toBeInViewport();
  await last.hover();
  await page.mouse.wheel(0, -60);
  await last.click({ trial: true }); // Waits until the scrolling has come to rest.
  const before = await last.boundingBox();
  await last.click();
  await expect(annotating(page).picked).toHaveText(['0', '4999']);
  expect(await last.boundingBox()).toEqual(before);

  await workbench.press('m', 'Enter');
  await annotating(page).expectAnswered(1);
  const { papers, revisions } = readProjectRows(project);
  const answers = revisions.flatMap(({ body }) =>
    body && 'answer' in body && body.answer.kind === 'spans' ? [body.answer] : [],
  );
  expect(answers.map(({ spans }) => sidsOf(papers[0]!, spans))).toEqual([[0, 4999]]);
});

test('a long paper scrolls without gaps, and a drag may reach beyond the view', async ({ launch, scratch }) => {
  const project = join(scratch, 'Long.citespan');
  await writeInventedProject(project, { topics: 1, sentences: 1000, citances: 3 });
  const { page } = await launch({ annotator: 'Annotator A', project });
  const screen = await openTopic(page);
  const first = await screen.goToSentence(3);
  await first.hover({ position: { x: 2, y: 8 } });
  await page.mouse.down();
  await first.hover({ position: { x: 90, y: 8 } });

  for (let index = 8; index <= 80; index += 6) {
    await page.locator(`#sentence-${index}`).scrollIntoViewIfNeeded();
    await expect(page.locator(`#sentence-${index - 1}`)).toBeInViewport();
  }
  await page.locator('[data-sentence="80"]').hover();
  await page.mouse.up();

  await expect(screen.picked).toHaveCount(78);
  expect(await screen.sentences.count()).toBeLessThan(200);
});

test('a thousand topics can be searched, sorted and scrolled', async ({ launch, scratch }) => {
  const project = join(scratch, 'Many.citespan');
  await writeInventedProject(project, { topics: 1000, sentences: 10, citances: 3 });
  const workbench = await launch({ annotator: 'Annotator A', project });
  const { page } = workbench;
  const rows = page.getByRole('rowheader');
  await expect(page.getByText('1,000 papers, 3,000 citances')).toBeVisible();
  const drawn = await rows.count();
  await rows.last().scrollIntoViewIfNeeded();
  await expect.poll(() => rows.count()).toBeGreaterThan(drawn);

  await page.getByRole('button', { name: 'Paper', exact: true }).click();
  await expect(rows.first()).toContainText('Z31-0999');
  await workbench.press('/');
  await page.keyboard.type('z31-0777');
  await expect(rows).toHaveCount(1);
  await workbench.press('Enter');
  await expect(page.getByRole('heading', { name: 'Z31-0777' })).toBeVisible();
});
