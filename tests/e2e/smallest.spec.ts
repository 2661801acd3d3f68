import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Store } from '../../main/store/store.ts';
import { citespan } from '../support/command-line.ts';
import { inventedTopic, labelOf, rowsOf, writeAnsweredProject } from '../support/invented-topics.ts';
import { annotating } from './annotating.ts';
import { test } from './workbench.ts';

/** In the page: what is cut at a side, covered, or shrunk until it says nothing. Scrolling down is allowed. */
function flaws() {
  const parts = [...document.querySelectorAll('button, select, input, h1, .truncate, .facet, svg[role=img] text')];
  return parts.flatMap((part) => {
    const { left, right, top, bottom, width } = part.getBoundingClientRect();
    if (!part.checkVisibility({ visibilityProperty: true }) || part.matches('.section')) return [];
    const frames = [];
    for (let frame = part.parentElement; frame; frame = frame.parentElement)
      if (getComputedStyle(frame).overflowX !== 'visible') frames.push(frame.getBoundingClientRect());
    const cut = right > innerWidth || frames.some((frame) => left < frame.left - 1 || right > frame.right + 1);
    const shrunk = part.matches('.truncate') && part.scrollWidth > width + 1 && width < 50;
    const shown = frames.every((frame) => top >= frame.top && bottom <= frame.bottom);
    const above = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const covered = shown && !part.closest('[popover]') && !!above?.closest('[popover]');
    return cut || shrunk || covered ? `${cut ? 'cut' : shrunk ? 'shrunk' : 'covered'}: ${part.textContent}` : [];
  });
}

test('nothing is cut or covered in the smallest window', async ({ launch, scratch }) => {
  const project = writeAnsweredProject(join(scratch, 'The timber laboratory’s second round.citespan'), [2, 3]);
  const topic = inventedTopic(1);
  const labels = ['A', 'B', 'C'].map((annotator, index) => ({ ...labelOf(topic, 0, [index + 1]), annotator }));
  const store = new Store(project, { create: false });
  store.add(rowsOf({ ...topic, labels }));
  store.close();
  const rival = join(scratch, 'rival');
  citespan('propose', project, '--method', 'bm25', '--out', rival);

  const workbench = await launch({ annotator: 'Annotator A', project });
  const { page } = workbench;
  await page.setViewportSize({ width: 1000, height: 590 });
  const check = async (screen: string) => expect.soft(await page.evaluate(flaws), screen).toEqual([]);

  await page.getByRole('rowheader').getByRole('button').first().click();
  await annotating(page).ready();
  await expect(page.getByRole('group', { name: 'Facet' })).toContainText('Shift adds one');
  await workbench.press('1', 'h', 'Shift+I', 'Enter');
  await annotating(page).expectAnswered(1);
  await workbench.press('ControlOrMeta+Shift+z');
  await expect(page.getByText('There is nothing to redo')).toBeVisible();
  await check('Annotate');
  await workbench.press('ControlOrMeta+z', 'Shift+E');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Reject this citance' })).toBeVisible();
  await page.getByRole('button', { name: 'Reject this citance' }).click();
  await expect(page.getByText('Rejected citance 1.')).toBeVisible();
  await workbench.press('ControlOrMeta+z');
  await expect(page.getByTestId('answered')).toHaveText('0/10');

  await workbench.goTo('Adjudicate');
  await expect(page.getByRole('button', { name: 'Sentence 3 is gold' })).toBeInViewport({ ratio: 1 });
  await check('Adjudicate');

  await workbench.goTo('Summarize');
  await expect(page.getByLabel('Word limit')).toBeVisible();
  await check('Summarize');

  await workbench.goTo('Experiments');
  await page.getByRole('button', { name: 'New experiment' }).first().click();
  await page.getByLabel('Parameters and sweeps').fill('bm25.k1=0.9123456789,1.2 bm25.b=0.4123456789,0.75');
  await workbench.willChoose({ open: [rival] });
  await page.getByRole('group', { name: "Other people's runs" }).getByRole('button').click();
  await expect(page.getByRole('button', { name: 'Remove rival' })).toBeVisible();
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Cited sentences', exact: true })).toBeVisible();
  await check('Experiments');
  await page.getByRole('button', { name: 'Cut-off curve' }).click();
  await expect(page.getByRole('img', { name: 'Cut-off curve' })).toBeVisible();
  await check('Cut-off curve');
  await page.getByRole('button', { name: 'New experiment' }).click();
  await expect(page.getByRole('button', { name: 'Remove rival' })).toBeVisible();
});
