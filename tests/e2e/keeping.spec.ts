// What is on the screen is what is kept.
import { rmSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect } from '@playwright/test';
import { annotating, exampleProject, keysToPick, openTopic } from './annotating.ts';
import { test, type Workbench } from './workbench.ts';

const annotator = 'Annotator A';

/** Ends the program as a user would. A question about unsaved work would keep it open. */
async function end({ app }: Workbench, how: 'close' | 'quit', meanwhile?: () => Promise<void>) {
  const ended = app.waitForEvent('close', { timeout: 30_000 });
  await app.evaluate(({ app, dialog, BrowserWindow }, how) => {
    dialog.showMessageBoxSync = () => 0;
    setTimeout(() => (how === 'quit' ? app.quit() : BrowserWindow.getAllWindows()[0]!.close()));
  }, how);
  await meanwhile?.();
  await ended;
}

test('typed text and a waiting save outlast closing and quitting', async ({ launch, scratch }) => {
  const project = exampleProject(scratch);
  const first = await launch({ annotator, project });
  await openTopic(first.page);
  await first.page.getByLabel('Note').fill('See the table.');
  await end(first, 'close');

  const second = await launch();
  await expect(second.page.getByLabel('Note')).toHaveValue('See the table.');
  await second.goTo('Summarize');
  await second.page.getByRole('button', { name: 'My own' }).click();
  await second.page.getByLabel('My own summary').fill('It finds boundaries.');
  await end(second, 'close');

  const third = await launch();
  await expect(third.page.getByLabel('My own summary')).toHaveValue('It finds boundaries.');
  await third.goTo('Annotate');
  await annotating(third.page).ready();
  const other = new DatabaseSync(project);
  other.exec('BEGIN IMMEDIATE');
  await third.press('x', 'Enter', 'x', 'Enter');
  await expect(third.page.getByText('Another program is writing to Lab')).toBeVisible();
  await end(third, 'quit', () => new Promise((resolve) => setTimeout(() => resolve(other.close()), 1000)));

  await annotating((await launch()).page).expectAnswered(2);
});

test('drafts and notices belong to their project, and not to its name', async ({ launch, scratch }) => {
  const project = exampleProject(scratch);
  const workbench = await launch({ annotator, project });
  const { page } = workbench;
  const screen = await openTopic(page);
  await workbench.press(...keysToPick(3));
  await workbench.willChoose({ open: [project], save: project });
  await workbench.command('New project');
  await expect(page.getByText('this file exists already')).toBeVisible();

  await workbench.command('Close the project');
  await expect(page.getByRole('heading', { name: 'Recent projects' })).toBeVisible();
  await expect(page.getByText('this file exists already')).toBeHidden();
  await workbench.press('ControlOrMeta+o');
  await expect(screen.picked).toHaveText(['3']);

  await workbench.command('Close the project');
  await expect(page.getByRole('heading', { name: 'Recent projects' })).toBeVisible();
  rmSync(project);
  exampleProject(scratch);
  await workbench.press('ControlOrMeta+o');
  await openTopic(page);
  await expect(screen.picked).toHaveCount(0);

  await test.step('a dialog starts where the last one ended', async () => {
    const folder = workbench.app.evaluate(
      ({ dialog }) =>
        new Promise((resolve) => {
          dialog.showOpenDialog = (...given: unknown[]) => {
            resolve((given.at(-1) as { defaultPath?: string }).defaultPath);
            return Promise.resolve({ canceled: true, filePaths: [] });
          };
        }),
    );
    await workbench.app.evaluate(() => null);
    await workbench.press('ControlOrMeta+o');
    expect(await folder).toBe(scratch);
  });
});

test('each action does one thing, says so, and can be taken back', async ({ launch, scratch }) => {
  const workbench = await launch({ annotator, project: exampleProject(scratch) });
  const { page, app } = workbench;
  const screen = await openTopic(page);
  const notices = page.getByRole('region', { name: 'Activity' });
  const current = page.getByRole('region', { name: 'Queue' }).locator('[aria-current=true] .number');

  await test.step('undo names a draft and an answer, and redo brings both back', async () => {
    await workbench.press('x', 'Enter', ...keysToPick(3), 'c');
    await expect(page.getByLabel('Note')).toBeFocused();
    await page.keyboard.type('Close call');
    await workbench.press('Escape', 'ControlOrMeta+z');
    await expect(notices).toContainText('Undid your draft for citance 2');
    await workbench.press('ControlOrMeta+z');
    await expect(notices).toContainText('Undid your answer to citance 1');
    await workbench.press('ControlOrMeta+Shift+z', 'ControlOrMeta+Shift+z');
    await expect(screen.picked).toHaveText(['3']);
    await expect(page.getByLabel('Note')).toHaveValue('Close call');
    await screen.expectAnswered(1);
  });

  await test.step('rejecting goes on to the next citance, which keeps its number', async () => {
    await workbench.press('n', 'Shift+E');
    await page.getByRole('button', { name: 'Reject this citance' }).click();
    await expect(notices).toContainText('Rejected citance 3');
    await expect(current).toHaveText('4');
  });

  await test.step('the menu does nothing behind a dialog', async () => {
    await workbench.press('g');
    await expect(page.getByRole('dialog')).toBeVisible();
    await app.evaluate(({ Menu }) => {
      const edit = Menu.getApplicationMenu()!.items.find(({ label }) => label === '&Edit')!;
      (edit.submenu!.items[0]!.click as () => void)();
    });
    await expect(notices).toContainText('Close the dialog first');
    await workbench.press('Escape');
    await expect(current).toHaveText('4');
  });

  await test.step('the Enter of an input method chooses nothing', async () => {
    await workbench.press('o');
    await page.getByRole('combobox', { name: 'Outline' }).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await expect(page.getByRole('dialog')).toBeVisible();
    await workbench.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  });

  await test.step('a double click picks the sentence', async () => {
    await (await screen.goToSentence(5)).dblclick({ position: { x: 20, y: 8 } });
    await expect(screen.picked).toHaveText(['5']);
    await expect(screen.sentences.locator('mark.fragment')).toHaveCount(0);
  });

  await test.step('a complete answer is saved while the model is silent', async () => {
    await app.evaluate(() => {
      const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
      const post = Reflect.get(prototype, 'postMessage');
      prototype.postMessage = function (message: { call?: { name: string } }) {
        if (!message.call?.name.startsWith('proposals.')) post.call(this, message);
      };
    });
    await workbench.press('j', 'Space', 'm', 'Enter');
    await screen.expectAnswered(2);
  });
});
