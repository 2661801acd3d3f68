import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Bridge, InputOf, ReplyOf, RequestName } from '../../app/api/table.ts';
import { writeInventedProject } from './invented-topics.ts';
import { atMost, percentile, type Line } from './line.ts';
import { keyToPaint } from './painting.ts';
import { startCitespan } from './profile.ts';

const ANSWERS = 100;
/** Between two keys: far quicker than anyone reads, but enough for the screen to come to rest. */
const KEY_GAP_MS = 150;

/** A request as the page itself would send it. */
async function ask<Name extends RequestName>(page: Page, name: Name, input: InputOf<Name>): Promise<ReplyOf<Name>> {
  const call = { id: randomUUID(), name, input: input as unknown };
  const outcome = await page.evaluate((sent) => (window as unknown as { citespan: Bridge }).citespan.call(sent), call);
  if ('failure' in outcome) throw new Error(outcome.failure.message);
  return outcome.reply as ReplyOf<Name>;
}

/** Gives the time from Enter on a topic's row to its first proposals. */
async function openTopic(page: Page, row: number, gapMs = KEY_GAP_MS): Promise<number> {
  await page.keyboard.press('Control+1');
  const button = page.locator('tbody th button').nth(row);
  await button.waitFor();
  await pause(KEY_GAP_MS);
  await button.focus();
  await pause(gapMs);
  return keyToPaint(page, 'Enter', 'candidate');
}

async function openAll(page: Page, gapMs?: number): Promise<number[]> {
  const times = [];
  for (const row of (await ask(page, 'project.topics', {})).keys()) times.push(await openTopic(page, row, gapMs));
  return times;
}

/** Takes the proposal for citance after citance, and gives the time from each Enter until the next is drawn. */
async function answerSome(
  page: Page,
  gapMs = KEY_GAP_MS,
  drawn: 'candidate' | 'mark' = 'candidate',
): Promise<number[]> {
  const times: number[] = [];
  for (const [row, { citances, answered }] of (await ask(page, 'project.topics', {})).entries()) {
    // A topic's last answer leads to no other citance.
    const wanted = Math.min(citances - answered - 1, ANSWERS - times.length);
    if (wanted > 0) await openTopic(page, row);
    for (let count = 0; count < wanted; count++) {
      await page.keyboard.press('y');
      await pause(gapMs);
      times.push(await keyToPaint(page, 'Enter', drawn));
      await pause(KEY_GAP_MS);
    }
  }
  return times;
}

/** Answers while `load` is run again and again. */
async function answerDuring(page: Page, load: () => Promise<unknown>): Promise<number[]> {
  let answering = true;
  const loading = (async () => {
    while (answering) await load();
  })();
  const times = await answerSome(page).finally(() => (answering = false));
  await loading;
  return times;
}

async function retrainOnce(page: Page): Promise<void> {
  await ask(page, 'models.retrain', {});
  do await pause(KEY_GAP_MS);
  while ((await ask(page, 'models.state', {})).retraining);
}

const p95 = (work: string, times: number[], limit: number): Line =>
  atMost(`${work}, 95th percentile of ${times.length}`, percentile(times, 0.95), limit);

async function inWindow(project: string, profile: string, work: (page: Page) => Promise<Line[]>): Promise<Line[]> {
  const { page, close } = await startCitespan(project, profile, 3000);
  return work(page).finally(close);
}

/** Times the real window, from a key to the frame that shows its result. */
export async function annotatingBench(project: string, scratch: string): Promise<Line[]> {
  const lines = await inWindow(project, join(scratch, 'annotating'), async (page) => {
    const openings = await openAll(page);
    const idle = await answerSome(page);
    const turned = await answerSome(page, KEY_GAP_MS, 'mark');
    const experiment = { design: { methods: ['listwise'] }, test: [], runs: [] };
    const experimenting = await answerDuring(page, () => ask(page, 'experiments.run', experiment));
    await ask(page, 'team.setSteering', { learnFromOthers: true });
    const retraining = await answerDuring(page, () => retrainOnce(page));
    return [
      p95('Opening a topic, to its first proposals', openings, 150),
      p95('Enter, to the answer saved and the next proposals drawn', idle, 50),
      p95('The same while an experiment runs', experimenting, 50),
      p95('The same while retraining on all answers', retraining, 50),
      p95('Enter, to the paper turned to the best candidate', turned, 100),
    ];
  });

  // With no time between two keys, nothing can be made ready ahead.
  const unprepared = await inWindow(project, join(scratch, 'unprepared'), async (page) => [
    p95('Opening a topic the moment that its row has the focus', await openAll(page, 0), 150),
    p95('Enter the moment after a pick', await answerSome(page, 0), 50),
  ]);

  const long = join(scratch, 'Long.citespan');
  await writeInventedProject(long, { topics: 1, sentences: 5000, citances: 300 });
  const onLongPaper = await inWindow(long, join(scratch, 'long'), async (page) => [
    p95('Enter, to the next proposals in a paper of 5,000 sentences and 300 citances', await answerSome(page), 100),
  ]);
  return [...lines, ...onLongPaper, ...unprepared];
}
