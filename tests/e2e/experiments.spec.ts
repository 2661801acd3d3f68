import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { estimateText } from '../../app/model/scores.ts';
import { citespan, citespanJson } from '../support/command-line.ts';
import { writeAnsweredProject } from '../support/invented-topics.ts';
import { corpusPath, hasShared } from '../support/shared-data.ts';
import { annotating, exampleProject, openTopic } from './annotating.ts';
import { test } from './workbench.ts';

const annotator = 'Annotator A';

const realProject = (project: string) => citespanJson('import', project, corpusPath('Training-Set-2016'));

const rowOf = (page: Page, table: string, name: string) =>
  page
    .getByRole('region', { name: table, exact: true })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .first();

for (const [name, create, available] of [
  ['invented topics', writeAnsweredProject, true],
  ['Training-Set-2016', realProject, hasShared],
] as const) {
  test(`on ${name}, the window gives the command line's numbers`, async ({ launch, scratch }) => {
    test.skip(!available, 'The public corpus is not here.');
    const project = join(scratch, 'Lab.citespan');
    create(project);
    const workbench = await launch({ annotator, project });
    const { page } = workbench;
    await workbench.goTo('Experiments');
    await expect(page.getByText('No experiment yet')).toBeVisible();
    await workbench.press('n');
    await page.getByLabel('Parameters and sweeps').fill('k9=1');
    await expect(page.getByRole('alert')).toContainText('Cannot set "k9=1"');
    await page.getByLabel('Parameters and sweeps').fill('bm25.k1=0.9, 1.2');
    await page.getByLabel('Folds', { exact: true }).fill('3');
    await page.getByLabel('Seeds').fill('7');
    await page.getByLabel('Learning curve').check();
    await page.getByLabel('Corrections, on the next paper').check();
    await page.getByRole('checkbox', { name: /^supervised/ }).check();
    await expect(page.getByText('6 variants')).toBeVisible();
    await workbench.inspect(`design ${name}`);
    await page.getByRole('button', { name: 'Run', exact: true }).click();

    await expect(rowOf(page, 'Cited sentences', 'listwise')).toContainText('In use', { timeout: 120_000 });
    const flags = [
      '--method',
      'bm25',
      'listwise',
      'supervised',
      'svm',
      '--set',
      'bm25.k1=0.9,1.2',
      '--folds',
      '3',
      '--seed',
      '7',
    ];
    const { spans, facets } = citespanJson('experiment', project, ...flags, '--curve');
    expect(spans).toHaveLength(4);
    for (const row of spans) {
      await expect(rowOf(page, 'Cited sentences', row.name)).toContainText(estimateText(row.scores['spans.f1']));
    }
    await expect(rowOf(page, 'Facets', facets[0].name)).toContainText(
      estimateText(facets[0].scores['facets.macro.f1']),
    );
    await workbench.inspect(`results ${name}`);

    for (const [view, shown] of [
      ['Learning curve', page.getByRole('img', { name: 'Learning curve' })],
      ['Corrections', page.getByRole('img', { name: 'Corrections curve', exact: true })],
      ['Cut-off curve', page.getByRole('img', { name: 'Cut-off curve' })],
      [
        'Feature weights',
        page.getByRole('table', { name: 'Feature weights' }).getByText('Its neighbours match').first(),
      ],
      ['Confusions', page.getByRole('table', { name: 'Confusions' })],
      ['Won and lost', page.getByRole('region', { name: 'Won' })],
    ] as const) {
      await page.getByRole('button', { name: view }).click();
      await expect(shown).toBeVisible();
      await workbench.inspect(`${view} ${name}`);
      if (view !== 'Learning curve') continue;
      // A band has two corners for each point of its line, and none from another's.
      const corners = (selector: string) =>
        shown.locator(selector).evaluateAll((paths) => paths.map((path) => path.getAttribute('d')!.split('L').length));
      const lines = await corners('g[fill="none"][stroke-linejoin] > path[stroke]');
      expect(lines).toHaveLength(2);
      expect(await corners('g[fill-opacity] > path')).toEqual(lines.map((points) => 2 * points));
    }

    await workbench.willChoose({ save: join(scratch, 'results.tex') });
    await page.getByRole('button', { name: 'Export…' }).click();
    await expect(page.getByLabel('The command that repeats it')).toHaveValue(
      /--folds 3 --seed 7 --curve --corrections$/,
    );
    await workbench.inspect(`export results ${name}`);
    await page.getByRole('button', { name: 'Save…' }).click();
    await expect(page.getByText('Wrote results.tex')).toBeVisible();
    expect(readFileSync(join(scratch, 'results.tex'), 'utf8')).toContain(spans[2].scores['spans.f1'].value.toFixed(3));
  });
}

test('a run can be cancelled, outlasts a restart, and lends its method to the proposals', async ({
  launch,
  scratch,
}) => {
  const project = join(scratch, 'Lab.citespan');
  writeAnsweredProject(project);
  const first = await launch({ annotator, project });
  await first.goTo('Experiments');
  await first.page.getByRole('button', { name: 'New experiment' }).click();
  await first.page.getByLabel('Folds', { exact: true }).fill('2');
  await first.page.getByLabel('Seeds').fill(Array.from({ length: 60 }, (_, seed) => seed).join());
  await first.press('Enter');
  await first.page.getByRole('button', { name: 'Cancel' }).click();
  await expect(first.page.getByText(/cancelled/i)).toBeVisible();
  await first.page.getByRole('button', { name: 'New experiment' }).click();
  await first.page.getByLabel('Seeds').fill('1');
  await first.press('Enter');
  await expect(first.page.getByLabel('Run', { exact: true }).getByRole('option')).toHaveCount(1);
  await first.app.close();

  const again = await launch();
  await again.page.getByRole('button', { name: 'Use bm25 for proposals' }).click();
  await expect(rowOf(again.page, 'Cited sentences', 'bm25')).toContainText('In use');

  const run = join(scratch, 'their run');
  expect(citespan('propose', project, '--method', 'vsm', '--out', run).status).toBe(0);
  await again.willChoose({ open: [run] });
  await again.page.getByRole('button', { name: "Score someone's run" }).click();
  const { f1 } = citespanJson('score', project, run).perCitance.spans;
  await expect(again.page.getByRole('dialog').getByRole('row').nth(1)).toContainText(f1.toFixed(3));
  await again.press('Escape');

  await again.page.getByRole('button', { name: 'Remove…' }).click();
  await again.page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(again.page.getByText('No experiment yet')).toBeVisible();
});

test("another method and a lab's own vectors and lexicon drive the proposals", async ({ launch, scratch }) => {
  const project = exampleProject(scratch);
  const workbench = await launch({ annotator, project });
  const { page } = workbench;
  await workbench.goTo('Methods');
  await page.getByRole('button', { name: /^supervised/ }).click();
  await expect(page.getByRole('table', { name: 'Feature weights' }).getByRole('row')).toHaveCount(9);
  await workbench.inspect('methods');
  await page.getByRole('button', { name: /^we-synonyms/ }).click();
  await page.getByLabel('top', { exact: true }).fill('1');
  await page.getByRole('button', { name: 'Use for proposals' }).click();
  await expect(page.getByRole('button', { name: /^we-synonyms/ })).toContainText('In use');

  await page.getByRole('button', { name: 'Vectors and lexicon' }).click();
  for (const [card, file, content, expected] of [
    ['Word vectors', 'lab.vec', '3 2\nprint 1 0.1\ntype 0.9 0.2\nkiln -1 0.5\n', '3 words, 2 dimensions'],
    ['Lexicon', 'lab.txt', 'print, letterpress\n', '1 concept, 2 terms'],
  ] as const) {
    writeFileSync(join(scratch, file), content);
    await workbench.willChoose({ open: [join(scratch, file)] });
    await page.getByRole('region', { name: card }).getByRole('button', { name: 'Load a file' }).click();
    await expect(page.getByRole('region', { name: card })).toContainText(expected);
  }
  await page.getByLabel('Word', { exact: true }).fill('Print');
  await workbench.press('Enter');
  await expect(page.getByRole('list', { name: 'Your vectors' }).getByRole('listitem').first()).toContainText('type');
  await expect(page.getByText('letterpress')).toBeVisible();
  await workbench.inspect('vectors');

  await workbench.goTo('Topics');
  await openTopic(page);
  await page.getByText('Key terms').click();
  await expect(page.getByRole('list', { name: 'Key terms' })).toContainText('boundar');
  await workbench.inspect('key terms');
  await workbench.press('y', 'Enter');
  await annotating(page).expectAnswered(1);
  citespanJson('export', project, '--format', 'jsonl', '--out', join(scratch, 'out'));
  expect(readFileSync(join(scratch, 'out', 'project.jsonl'), 'utf8')).toContain('"method":"we-synonyms"');
});
