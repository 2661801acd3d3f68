import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { citespanJson } from '../support/command-line.ts';
import { lines, parsed } from '../support/data-sets.ts';
import { annotating, exampleProject, keysToPick, openTopic } from './annotating.ts';
import { test } from './workbench.ts';

/** Their keys for Accuracy on the first three citances. They differ on the second. */
const VERDICTS = { 'Annotator A': ['a', 'a', 'r'], 'Annotator B': ['a', 'm', 'r'] };

test('Accuracy goes through two blind batches, agreement and adjudication into a release', async ({
  launch,
  scratch,
}) => {
  const lead = await launch({ annotator: 'Lead', project: exampleProject(scratch) });
  const { page } = lead;
  await lead.goTo('Team');
  await page.getByRole('button', { name: 'Guidelines' }).click();
  await page.getByRole('button', { name: 'Add Accuracy' }).click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Batches that you hand out from now on')).toBeVisible();
  await lead.inspect('questions editor');

  const returned = [];
  for (const [annotator, verdicts] of Object.entries(VERDICTS)) {
    const batch = join(scratch, `${annotator}.citespan`);
    await lead.willChoose({ save: batch });
    await page.getByRole('button', { name: 'Hand out…' }).click();
    await page.getByRole('dialog').getByLabel('Annotator', { exact: true }).fill(annotator);
    await lead.press('Enter');
    await expect(page.getByText(`${annotator}.citespan is ready to send`)).toBeVisible();

    const laptop = await launch({ profile: join(scratch, annotator), annotator, project: batch });
    const screen = annotating(laptop.page);
    const chosen = laptop.page.getByRole('group', { name: 'Accuracy' }).getByRole('button', { pressed: true });
    await laptop.page.getByRole('rowheader').getByRole('button').click();
    await expect(screen.citance).toBeVisible();
    await laptop.press(...keysToPick(5), 'm', 'Enter');
    await expect(laptop.page.getByRole('alert')).toHaveText('Answer Accuracy first: press q.');
    await laptop.press(
      'q',
      verdicts[0]!,
      'Enter',
      ...keysToPick(7),
      'm',
      'q',
      verdicts[1]!,
      'Enter',
      'x',
      'q',
      verdicts[2]!,
      'Enter',
    );
    await screen.expectAnswered(3);
    await laptop.press('ControlOrMeta+z');
    await screen.expectAnswered(2);
    await laptop.press('ControlOrMeta+Shift+Z');
    await expect(chosen).toHaveText(/Irrelevant/);
    await laptop.page.getByLabel('Show only one value').selectOption({ label: 'Irrelevant' });
    await expect(laptop.page.getByRole('region', { name: 'Queue' }).getByRole('listitem')).toHaveCount(1);
    await laptop.app.close();
    returned.push(batch);
  }

  await lead.drop(returned);
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await page.getByRole('button', { name: 'Agreement' }).click();
  const figures = page.getByRole('region', { name: 'Questions' }).getByRole('row', { name: /^Accuracy/ });
  await expect(figures.getByRole('cell').nth(1)).toContainText(/0\.50\s*\[/);
  await figures.scrollIntoViewIfNeeded();
  await lead.inspect('questions agreement');
  await page.getByRole('button', { name: 'Gold', exact: true }).click();
  await page.getByRole('button', { name: 'Adjudicate X31-1042' }).click();

  await expect(page.getByRole('region', { name: 'Answers' })).toContainText('Misquoted');
  await lead.press('Enter');
  await expect(page.getByTestId('ruling-state')).toHaveText('Answer Accuracy first: press q.');
  await lead.press('q');
  await lead.inspect('questions adjudicate');
  await lead.press('o', 'Enter', 'Shift+U');
  await expect(page.getByRole('button', { name: /^Accept/ })).toBeHidden();
  await lead.goTo('Team');

  const [release, again, copy] = ['release', 'again', 'Copy.citespan'].map((name) => join(scratch, name));
  await lead.willChoose({ open: [release!] });
  await page.getByRole('button', { name: 'Release…' }).click();
  await expect(page.getByRole('dialog')).toContainText('is unknown');
  await lead.inspect('release');
  await page.getByRole('button', { name: 'Choose a folder…' }).click();
  await expect(page.getByText(/Released \d+ files/)).toBeVisible();

  const gold = parsed(readFileSync(join(release!, 'dataset', 'citances.jsonl'))).flatMap((line) => line.gold ?? []);
  expect(gold.map(({ questions }) => questions.accuracy)).toEqual(['accurate', 'oversimplified', 'irrelevant']);
  citespanJson('import', copy!, release!);
  citespanJson('export', copy!, '--format', 'release', '--out', again!);
  expect(readFileSync(join(again!, 'SHA256SUMS'), 'utf8')).toBe(readFileSync(join(release!, 'SHA256SUMS'), 'utf8'));
});

test("a dropped ranking makes the proposals, and only the person's answers are gold", async ({ launch, scratch }) => {
  const [project, run, out] = [exampleProject(scratch), join(scratch, 'encoder.jsonl'), join(scratch, 'gold')];
  const topic = 'X31-1042';
  writeFileSync(
    run,
    lines(
      {
        topic,
        number: '1',
        ranking: [{ sid: 12, reason: 'it states the same aim' }, { sid: 7 }, { sid: 30 }],
        facet: 'aim',
        questions: { accuracy: 'accurate' },
      },
      { topic, number: '2', sids: [20, 21], facet: 'results', questions: { accuracy: 'misquoted' } },
      { topic, number: '4', sids: [9] },
      { topic, number: '99', sids: [1] },
    ),
  );
  const workbench = await launch({ annotator: 'Annotator A', project });
  const { page } = workbench;
  await workbench.goTo('Team');
  await page.getByRole('button', { name: 'Guidelines' }).click();
  for (const name of ['Add Accuracy', 'Add Intent']) await page.getByRole('button', { name }).click();
  await page.getByRole('group', { name: 'Question Intent' }).getByLabel('Required').uncheck();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await workbench.goTo('Topics');
  const screen = await openTopic(page);

  await workbench.drop([run]);
  await expect(page.getByLabel('Its name')).toHaveValue('encoder');
  await workbench.inspect('keep run');
  await workbench.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('1 row matches no citance, or one that another row has: line 4');
  await workbench.press('Enter');
  await expect(screen.candidates).toHaveCount(3);
  await expect(screen.candidates.first()).toContainText('it states the same aim');
  await workbench.inspect('outside proposals');

  await workbench.press('2', 'm', 'q', 'n', 'b', 'Enter');
  await expect(screen.candidates).toHaveCount(2);
  await workbench.press('y', 'Enter');
  await expect(page.getByText('encoder has nothing for this citance')).toBeVisible();
  await screen.expectAnswered(2);
  await page.setViewportSize({ width: 1000, height: 620 });
  await workbench.inspect('questions smallest');
  await workbench.goTo('Methods');
  await expect(page.getByRole('heading', { name: 'Methods', exact: true })).toBeVisible();
  await workbench.press('4');
  await expect(page.getByRole('group', { name: 'encoder' }).getByRole('button', { pressed: true })).toHaveText(
    'It proposes',
  );
  await workbench.inspect('kept runs');

  citespanJson('export', project, '--format', 'jsonl', '--labels', 'gold', '--out', out);
  expect(parsed(readFileSync(join(out, 'answers.jsonl')))).toMatchObject([
    { number: '1', sids: [7], facets: ['method'], questions: { accuracy: 'not-substantiated', intent: 'background' } },
    { number: '2', sids: [20, 21], facets: ['results'], questions: { accuracy: 'misquoted' } },
  ]);
  const answers = parsed(readFileSync(join(out, 'project.jsonl'))).filter(
    ({ revision }) => revision?.kind === 'judgement',
  );
  expect(answers.map(({ revision: { author, body } }) => [author, body.shown.method, body.shown.model])).toEqual(
    Array(2).fill(['Annotator A', 'outside', 'encoder']),
  );
});
