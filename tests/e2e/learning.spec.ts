import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Store } from '../../main/store/store.ts';
import { answeredFrom, inventedTopic, rowsOf, sentenceIn } from '../support/invented-topics.ts';
import { annotating, keysToPick } from './annotating.ts';
import { test } from './workbench.ts';

test('the keys show what the corrections taught, and lead from a doubtful answer into Adjudicate', async ({
  launch,
  scratch,
}) => {
  const project = join(scratch, 'Lab.citespan');
  const store = new Store(project, { create: true });
  store.add(rowsOf(inventedTopic(1)));
  for (const seed of [2, 3, 4, 5]) store.add(rowsOf(answeredFrom('Conclusion', inventedTopic(seed), () => 'results')));
  store.close();
  const bench = await launch({ annotator: 'A', project });
  const { page } = bench;
  const screen = annotating(page);
  const dialog = page.getByRole('dialog');
  await page.getByRole('rowheader').getByRole('button').first().click();
  await expect(screen.model).toContainText('Learnt from 40 answers');

  const picks = [sentenceIn('Experiments', 9), ...[1, 2, 3, 4].map((at) => sentenceIn('Conclusion', at))];
  for (const [done, sentence] of picks.entries()) {
    await screen.ready();
    await bench.press(...keysToPick(sentence), 'r', 'Enter');
    await screen.expectAnswered(done + 1);
  }
  await expect(screen.model).toContainText(/Yours 4, starter \d, of the last 5/);
  await bench.command('Compare your model with the starter');
  await expect(dialog.getByRole('region', { name: /five candidates/ })).toContainText(
    /Yours 4, starter \d, of the last 5\. (They are level|That difference is within noise)/,
  );
  await expect(dialog.getByRole('img')).toHaveCount(2);
  await bench.inspect('tallies');
  await bench.press('Escape');

  await expect(screen.model).toContainText('Learnt from 45 answers');
  await bench.command('Model versions');
  await expect(dialog.getByRole('region', { name: 'What it learnt' })).toContainText(
    'Prefers the conclusion more than the starter does',
  );
  await expect(dialog.getByRole('row', { name: /^Version 1\b/ })).toContainText(
    /5 answers\s*1 paper\s*80%\s*starter \d+%/,
  );
  await bench.inspect('versions');
  await bench.press('Escape');

  await bench.command('Team');
  await expect(page.getByRole('button', { name: 'Second look' })).toBeVisible();
  await bench.press('5');
  const doubted = page.getByRole('region', { name: 'Worth a second look' }).getByRole('listitem').getByRole('button');
  await expect(doubted).toHaveCount(5);
  const slip = doubted.filter({ hasText: 'Z31-1001, citance 1' });
  await expect(slip).toContainText('Unlikely: the model ranks this sentence');
  await bench.inspect('second look');
  await slip.press('Enter');
  await expect(page.getByRole('main')).toContainText(inventedTopic(1).citances[0]!.text);
  await expect(page.getByRole('table')).toBeVisible();

  await bench.command('Team');
  await expect(slip).toBeFocused();
  await expect(slip).toContainText('Looked at');
});
