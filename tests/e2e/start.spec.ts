import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './workbench.ts';

test('asks for a name once, and reopens the last project', async ({ launch, scratch }) => {
  const first = await launch();
  await first.page.getByLabel('Your name').fill('Annotator A');
  await first.press('Enter');
  await expect(first.page.getByRole('button', { name: 'Open the example' })).toBeVisible();
  await first.inspect('start');
  await first.willChoose({ save: join(scratch, 'Lab.citespan') });
  await first.command('New project');
  await expect(first.page).toHaveTitle('Lab – Citespan');
  await first.app.close();

  const { page } = await launch();
  await expect(page).toHaveTitle('Lab – Citespan');
  await expect(page.getByRole('button', { name: 'Annotator A' })).toBeVisible();
});
