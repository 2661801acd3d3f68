import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { corpusPath, examplePath, hasShared } from '../support/shared-data.ts';
import { annotating, exampleProject, keysToPick, openTopic } from './annotating.ts';
import { test, type LaunchOptions, type Workbench } from './workbench.ts';

const annotator = 'Annotator A';

for (const [name, corpus, available] of [
  ['the example', examplePath('corpus'), true],
  ['C00-2123', corpusPath('Training-Set-2018', 'C00-2123'), hasShared],
] as const) {
  test(`corrections to ${name} retrain the model, survive a kill, and reach the export`, async ({
    launch,
    scratch,
  }) => {
    test.skip(!available, 'The public corpus is not here.');
    const first = await launch({ annotator });
    await first.willChoose({ open: [corpus], save: join(scratch, 'Lab.citespan') });
    await first.page.getByRole('button', { name: 'Import a corpus' }).click();
    await expect(first.page.getByRole('dialog')).toContainText('Topics 1');
    await first.page.getByRole('button', { name: 'Import', exact: true }).click();
    await first.goTo('Topics');
    await expect(first.page.getByRole('rowheader')).toHaveCount(1);
    await first.press('j', 'Enter');
    const screen = annotating(first.page);
    await screen.ready();
    await first.inspect(`annotate ${name}`);

    await first.press(...keysToPick(7), 'Shift+J', 'h', 'Shift+R');
    await expect(screen.picked).toHaveText(['7', '8']);
    await first.inspect(`picked ${name}`);
    await first.press('Enter', 'x', 'Enter', 'w', 'a', 'Enter', 'y', 'Enter');
    await screen.expectAnswered(4);
    await expect(screen.model).toContainText(/Learnt from \d answers/);
    await first.press(...keysToPick(9), 'i', 'Enter');
    await screen.expectAnswered(5);
    await first.kill();

    const second = await launch();
    await annotating(second.page).expectAnswered(5);
    await expect(annotating(second.page).model).toContainText('Learnt from');
    const out = join(scratch, 'export');
    await second.willChoose({ open: [out] });
    await second.press('ControlOrMeta+e');
    await second.page.getByRole('dialog').getByRole('button', { name: 'Choose a folder…' }).click();
    await expect(second.page.getByText(/Exported|Wrote/)).toBeVisible();

    const file = readdirSync(join(out, 'Task1')).find((one) => one.endsWith(`_${annotator}.csv`))!;
    const rows = parse<Record<string, string>>(readFileSync(join(out, 'Task1', file)), { columns: true, bom: true });
    const answers = rows
      .filter((row) => row['Reference Offset'])
      .map((row) => [row['Reference Offset'], row['Discourse Facet']]);
    expect(answers).toEqual([
      ["'7','8'", 'Hypothesis_Citation,Result_Citation'],
      ['NA', 'NA'],
      ["'0'", 'Aim_Citation'],
      [expect.stringMatching(/^'\d+'/), expect.stringMatching(/_Citation$/)],
      ["'9'", 'Implication_Citation'],
    ]);
  });
}

async function openExample(launch: (options: Partial<LaunchOptions>) => Promise<Workbench>, scratch: string) {
  const project = exampleProject(scratch);
  const workbench = await launch({ annotator, project });
  const screen = await openTopic(workbench.page);
  return { workbench, page: workbench.page, screen, project };
}

test('a proposal is saved only when a person acts, and a held Enter saves once', async ({ launch, scratch }) => {
  const { workbench, page, screen } = await openExample(launch, scratch);
  await workbench.press('Enter');
  await expect(page.getByText('Pick a sentence first')).toBeVisible();
  await screen.expectAnswered(0);

  await workbench.press('n', '2', 'p', '1');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await workbench.press('u');
  await expect(page.getByRole('button', { name: 'Unsure' })).toHaveAttribute('aria-pressed', 'true');
  await expect(screen.picked).toHaveCount(1); // The draft that waited on the second citance.
  await screen.expectAnswered(1);
});

test('the next proposals follow the answer that was saved, not one that was picked before', async ({
  launch,
  scratch,
}) => {
  const { workbench, page, screen } = await openExample(launch, scratch);
  const first = await screen.citance.textContent();
  await workbench.press('n');
  await expect(screen.citance).not.toHaveText(first!);
  await screen.ready();
  const unsteered = await screen.candidates.allTextContents();
  await workbench.press('p', 'x');
  await page.waitForTimeout(500); // The proposal that would follow "no match" is made meanwhile.

  await workbench.press('w', 'a', 'Enter');
  await screen.expectAnswered(1);
  await expect(screen.saveState).toHaveText('All saved');
  const shown = await screen.candidates.allTextContents();
  await workbench.press('p', 'n');

  expect(shown).not.toEqual(unsteered);
  await expect(screen.candidates).toHaveText(shown);
});

test('a correction stays on its citance, and undo and redo outlast a restart', async ({ launch, scratch }) => {
  const { workbench, screen } = await openExample(launch, scratch);
  await workbench.press(...keysToPick(3), 'm', 'Enter', 'p');
  await expect(screen.picked).toHaveText(['3']);
  await workbench.press('Space', 'j', 'Space', 'r', 'Enter', 'p');
  await expect(screen.picked).toHaveText(['4']);
  await workbench.press('n');
  await expect(screen.picked).toHaveCount(0);
  await workbench.app.close();

  const again = await launch();
  const { picked, facets, ready, expectAnswered } = annotating(again.page);
  await ready();
  await again.press('ControlOrMeta+z');
  await expect(picked).toHaveText(['3']);
  await expect(facets).toHaveText([/Method/]);
  await again.press('ControlOrMeta+z');
  await expectAnswered(0);
  await again.press('ControlOrMeta+Shift+z', 'ControlOrMeta+Shift+z');
  await expect(picked).toHaveText(['4']);
  await expect(facets).toHaveText([/Results/]);
});

test('an answer that cannot be written is never shown as saved, and a retry saves it', async ({ launch, scratch }) => {
  test.skip(process.platform === 'win32', 'Windows does not let an open file be moved.');
  const { workbench, page, screen, project } = await openExample(launch, scratch);
  renameSync(project, `${project}.away`);
  await workbench.press(...keysToPick(3), 'm', 'Enter');
  await expect(page.getByText('This answer is not saved')).toBeVisible();
  await expect(screen.saveState).toHaveText('Not saved');
  await expect(screen.picked).toHaveText(['3']);
  await screen.expectAnswered(0);
  await workbench.inspect('not saved');

  renameSync(`${project}.away`, project);
  await page.getByRole('button', { name: 'Retry' }).click();
  await screen.expectAnswered(1);
  await expect(page.getByText('This answer is not saved')).toBeHidden();
});

test('search, outline, fragments, notes and citance repairs work by keyboard', async ({ launch, scratch }) => {
  const { workbench, page, screen } = await openExample(launch, scratch);
  const cursor = page.locator('[role=option].cursor');
  const wanted = (await (await screen.goToSentence(30)).textContent())!;
  await workbench.press('Home', '/');
  await page.keyboard.type(wanted.slice(0, 40).toUpperCase());
  await expect(cursor).toContainText(wanted);
  await expect(screen.picked).toHaveCount(0); // The letters went into the field, and ran no command.

  await workbench.press('Escape', 'Escape', 'f');
  await expect(page.getByRole('dialog')).toBeVisible();
  await workbench.press('Shift+ArrowRight', 'Enter');
  await expect(screen.picked).toHaveText(['30 (part)']);
  await expect(page.locator('mark.fragment')).toHaveText(/^\w+/.exec(wanted)![0]);

  await workbench.press('o');
  await page.getByRole('combobox', { name: 'Outline' }).fill('abstract');
  await workbench.inspect('outline');
  await workbench.press('Enter');
  await expect(cursor.locator('.sid')).toHaveText('1');

  const citance = (await screen.citance.textContent())!.trim();
  await workbench.press(']');
  await expect(screen.citance).not.toHaveText(citance);
  await workbench.press('[');
  await expect(screen.citance).toHaveText(citance);

  await workbench.press('c');
  await expect(page.getByLabel('Note')).toBeFocused();
  await page.keyboard.type('why this one');
  await workbench.press('Enter', 'p');
  await screen.expectAnswered(1);
  await expect(page.getByLabel('Note')).toHaveValue('why this one');

  for (const [key, name] of [
    ['?', 'Keys'],
    ['g', 'Guidelines'],
    ['Shift+E', 'Repair citances'],
    ['ControlOrMeta+k', 'Commands'],
  ] as const) {
    await workbench.press(key);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await workbench.inspect(name);
    await workbench.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});

test('dragging inside a sentence marks a fragment', async ({ launch, scratch }) => {
  const { page, screen } = await openExample(launch, scratch);
  const text = await screen.goToSentence(2);
  await text.hover();
  const { x, y } = (await text.boundingBox())!;
  await page.mouse.move(x + 80, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 220, y + 10, { steps: 3 });
  await page.mouse.up();
  await expect(screen.picked).toHaveText(['2 (part)']);
});
