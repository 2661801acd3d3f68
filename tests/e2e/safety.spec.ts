import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import type { Bridge } from '../../app/api/table.ts';
import { citespan, citespanJson } from '../support/command-line.ts';
import { writeAnsweredProject } from '../support/invented-topics.ts';
import { examplePath } from '../support/shared-data.ts';
import { annotating, exampleProject, openTopic } from './annotating.ts';
import { test } from './workbench.ts';

const annotator = 'Annotator A';
const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>';

test('markup in a paper stays text on every screen and in the exports', async ({ launch, scratch }) => {
  const corpus = join(scratch, 'corpus');
  cpSync(examplePath('corpus'), corpus, { recursive: true });
  const topic = readdirSync(corpus)[0]!;
  const xml = join(corpus, topic, 'Reference_XML', `${topic}.xml`);
  const escaped = MARKUP.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  writeFileSync(xml, readFileSync(xml, 'utf8').replace(/<S sid[^>]*>/g, `$&${escaped} `));
  const project = exampleProject(scratch, corpus);

  const workbench = await launch({ annotator: '<b>A</b>', project });
  const { page } = workbench;
  await openTopic(page);
  await workbench.press('y', 'Enter');
  await annotating(page).expectAnswered(1);
  for (const screen of ['Annotate', 'Adjudicate', 'Summarize', 'Topics']) {
    await workbench.goTo(screen);
    await expect(page.locator('main')).toContainText(MARKUP);
    await expect(page.locator('img[src=x], b:text-is("bold"), b:text-is("A")')).toHaveCount(0);
  }

  const out = join(scratch, 'out');
  expect(citespan('summarize', project, '--format', 'html', '--out', out).status).toBe(0);
  const html = readdirSync(out, { recursive: true, encoding: 'utf8' }).find((name) => name.endsWith('.html'))!;
  const parsed = await page.evaluate(
    (source) => {
      const { body } = new DOMParser().parseFromString(
        source.replace(/<style>.*?<\/style>| style="[^"]*"/gs, ''),
        'text/html',
      );
      return { text: body.textContent, images: body.querySelectorAll('img').length };
    },
    readFileSync(join(out, html), 'utf8'),
  );
  expect(parsed).toEqual({ text: expect.stringContaining(MARKUP), images: 0 });

  citespanJson('export', project, '--format', 'csv', '--out', out);
  const [file] = readdirSync(join(out, 'Task1'));
  const [row] = parse<Record<string, string>>(readFileSync(join(out, 'Task1', file!)), { columns: true, bom: true });
  expect(row!['Reference Text']).toContain(escaped);
});

test("a run's name stays text in the results' LaTeX and CSV", async ({ launch, scratch }) => {
  const name = 'x,=1+{x}_$50%&#~';
  const project = writeAnsweredProject(join(scratch, 'Lab.citespan'), [1, 2]);
  citespanJson('propose', project, '--method', 'vsm', '--out', join(scratch, name));
  const workbench = await launch({ annotator, project });
  const { page } = workbench;
  await workbench.goTo('Experiments');
  await page.getByRole('button', { name: 'New experiment' }).click();
  await workbench.willChoose({ open: [join(scratch, name)] });
  await page.getByRole('button', { name: 'Add a folder' }).click();
  await expect(page.getByRole('button', { name: `Remove ${name}` })).toBeVisible();
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByRole('rowheader', { name }).first()).toBeVisible();

  await page.getByRole('button', { name: 'Export…' }).click();
  const preview = () => page.getByLabel('Preview').inputValue();
  await expect.poll(preview).toContain(String.raw`=1+\{x\}\_\$50\%\&\#\textasciitilde{}`);
  await page.getByLabel('Format').selectOption('csv');
  await expect.poll(preview).toContain(`"run ${name}",`);
});

test('the page has no Node, names no file of its own, and cannot leave or reach a server', async ({
  launch,
  scratch,
}) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const workbench = await launch({ annotator, project: exampleProject(scratch) });
  const { page, app } = workbench;
  await expect(page.getByRole('rowheader')).toHaveCount(1);

  expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window))).toEqual([]);
  const ranInline = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ranInline = true' }));
    return 'ranInline' in window;
  });
  expect(ranInline).toBe(false);
  expect(await page.evaluate(async () => (await fetch('/..%2Fmain/index.js')).status)).toBe(404);
  const unchosen = join(scratch, 'unchosen.citespan');
  const outcome = await page.evaluate(
    (chosenPath) =>
      (window as unknown as { citespan: Bridge }).citespan.call({
        id: '1',
        name: 'shell.open',
        input: { path: { chosenPath }, create: true },
      }),
    unchosen,
  );
  expect(outcome).toMatchObject({ failure: { code: 'not-allowed' } });
  expect(existsSync(unchosen)).toBe(false);

  expect(
    await page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'reached',
          () => 'refused',
        ),
      address,
    ),
  ).toBe('refused');
  expect(await page.evaluate((url) => window.open(url), address)).toBeNull();
  const navigation = app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) =>
        BrowserWindow.getAllWindows()[0]!.webContents.once('will-frame-navigate', (event) =>
          resolve(event.defaultPrevented),
        ),
      ),
  );
  await app.evaluate(() => undefined); // The listener above is in place once this has answered.
  await page.evaluate((url) => void (location.href = url), address);
  expect(await navigation).toBe(true);
  expect(await app.evaluate(({ webContents }) => webContents.getAllWebContents().map((one) => one.getURL()))).toEqual([
    'app://citespan/index.html',
  ]);
  expect(requests).toBe(0);
  server.close();
  workbench.errors.length = 0; // The refusals above are logged as errors.
});

test('a whole sitting makes no network request', async ({ launch, scratch }) => {
  const log = join(scratch, 'net-log.json');
  const workbench = await launch({ annotator, switches: [`--log-net-log=${log}`] });
  await workbench.page.getByRole('button', { name: 'Open the example' }).click();
  const screen = annotating(workbench.page);
  await screen.ready();
  await workbench.press('y', 'Enter', 'c');
  await workbench.page.keyboard.type('a mispelt note');
  await screen.expectAnswered(1);
  await workbench.app.close();

  const { constants, events } = JSON.parse(readFileSync(log, 'utf8'));
  const reaching = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT'].map(
    (name) => constants.logEventTypes[name],
  );
  expect(reaching).not.toContain(undefined);
  expect(events.filter(({ type }: { type: number }) => reaching.includes(type))).toEqual([]);
});

test('a crashed page comes back at the same topic, with its answers', async ({ launch, scratch }) => {
  const workbench = await launch({ annotator, project: exampleProject(scratch) });
  await openTopic(workbench.page);
  await workbench.press('y', 'Enter');
  await annotating(workbench.page).expectAnswered(1);

  // Playwright gives up on a page that has crashed, so the shell reads the new one.
  await workbench.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(null)));
    webContents.forcefullyCrashRenderer();
    await reloaded;
  });
  const answered = () =>
    workbench.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript(
        'document.querySelector("[data-testid=answered]")?.textContent',
      ),
    );
  await expect.poll(answered).toMatch(/^1\//);
});

test('a crashed project thread is replaced, and the next answer is saved', async ({ launch, scratch }) => {
  const workbench = await launch({ annotator });
  const project = exampleProject(scratch);
  const started = await workbench.app.evaluateHandle(() => {
    const threads: Worker[] = [];
    process.on('worker', (thread) => threads.push(thread));
    return threads;
  });
  await workbench.willChoose({ open: [project] });
  await workbench.page.getByRole('button', { name: 'Open a project' }).click();
  const screen = await openTopic(workbench.page);
  await workbench.press('y', 'Enter');
  await screen.expectAnswered(1);
  await expect(screen.model).toContainText('Learnt from');

  await started.evaluate(([thread]) => thread!.terminate());
  await workbench.press('y', 'Enter');
  await screen.expectAnswered(2);
  expect(citespanJson('status', project).judgements).toBe(2);
});

test('the window shows what the command line writes meanwhile, and a snapshot restores a ruined project', async ({
  launch,
  scratch,
}) => {
  const project = exampleProject(scratch);
  const workbench = await launch({ annotator, project });
  await openTopic(workbench.page);
  await workbench.press('y', 'Enter');
  await annotating(workbench.page).expectAnswered(1);

  const other = join(scratch, 'Other.citespan');
  expect(citespan('import', other, examplePath('corpus'), examplePath('answers')).status).toBe(0);
  await workbench.press('y', 'Enter');
  await annotating(workbench.page).expectAnswered(2);
  expect(citespan('merge', project, other).status).toBe(0);
  await expect(workbench.page.getByText('2 answers by others')).toBeVisible();
  await workbench.app.close();

  writeFileSync(project, readFileSync(project).fill(7, 0, 8192));
  const again = await launch();
  await expect(again.page.getByRole('alert')).toContainText(project);
  const restored = join(scratch, 'Restored.citespan');
  await again.willChoose({ save: restored });
  await again.command('Restore a snapshot');
  const row = again.page.getByRole('row').filter({ hasText: 'before a merge' });
  await expect(row).toBeVisible();
  await again.inspect('snapshots');
  await row.getByRole('button').click();
  await expect(again.page).toHaveTitle('Restored – Citespan');
  expect(citespanJson('status', restored)).toMatchObject({ judgements: 2, annotators: 1 });
});
