import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Store } from '../../main/store/store.ts';
import { paperWith } from '../support/clinical-topic.ts';
import { citancesOf, topicRows } from '../support/small-topic.ts';
import { annotating, keysToPick } from './annotating.ts';
import { test } from './workbench.ts';

test('Annotate says when no candidate is likely, and when a second facet is close', async ({ launch, scratch }) => {
  const project = join(scratch, 'Lab.citespan');
  const paper = paperWith([['Results', Array.from({ length: 80 }, (_, at) => `Docker w${at} slept well.`)]]);
  const store = new Store(project, { create: true });
  store.add(topicRows(paper, citancesOf(paper, ['Rain fell.', 'W6 slept.'])));
  store.close();
  const workbench = await launch({ annotator: 'Annotator A', project });
  const { page } = workbench;
  await workbench.goTo('Topics');
  await expect(page.getByRole('rowheader')).toHaveCount(1);
  await workbench.press('j', 'Enter');
  await annotating(page).ready();

  await expect(page.getByText('None is likely')).toBeVisible();
  await workbench.inspect('no likely candidate');
  await workbench.press(...keysToPick(7), 'h', 'Shift+I', 'Enter');
  await annotating(page).expectAnswered(1);
  await expect(page.getByRole('group', { name: 'Facet' })).toContainText(/Or \w+\?/);
  await expect(page.getByText('None is likely')).toBeHidden();
  await workbench.inspect('a close facet');
});
