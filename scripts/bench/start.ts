import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startWindow, type StartedWindow } from '../started-window.ts';
import { ms, percentile, type Line } from './line.ts';
import { firstPainted } from './painting.ts';
import { ELECTRON, startCitespan } from './profile.ts';

const LAUNCHES = 15;
const ALONE_MS = 3000;

/** An app that shows one word in a window of Citespan's size. */
function writeEmptyApp(folder: string): string {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "main": "main.js" }');
  writeFileSync(join(folder, 'index.html'), '<p elementtiming="word">Empty</p>');
  writeFileSync(
    join(folder, 'main.js'),
    `const { app, BrowserWindow } = require('electron');
     app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'));`,
  );
  return folder;
}

/** The proportional set size of a process and all below it, in megabytes. Only Linux tells it. */
function pss(pid: number): number {
  const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0) / 1024;
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return children.reduce((sum, child) => sum + pss(Number(child)), own);
}

interface Launch {
  time: number;
  memory: number;
}

async function measure(window: StartedWindow, painted: string, use?: () => Promise<void>): Promise<Launch> {
  try {
    const time = (await firstPainted(window.page, painted)) - window.startedAt;
    await use?.();
    return { time, memory: process.platform === 'linux' ? pss(window.pid) : NaN };
  } finally {
    await window.close();
  }
}

async function launchCitespan(project: string, profile: string): Promise<Launch> {
  const window = await startCitespan(project, profile, ALONE_MS);
  return measure(window, 'topic', async () => {
    await window.page.locator('tbody button').first().click();
    await firstPainted(window.page, 'candidate');
    await pause(1000);
  });
}

/** Start and memory beside an empty Electron window, launched in turns. The first launch of each fills the caches. */
export async function startBench(project: string, scratch: string): Promise<Line[]> {
  const emptyApp = writeEmptyApp(join(scratch, 'empty'));
  const launches: { ours: Launch; empty: Launch }[] = [];
  for (let round = 0; round <= LAUNCHES; round++) {
    const empty = await measure(
      await startWindow([ELECTRON, emptyApp], { profile: emptyApp, aloneMs: ALONE_MS }),
      'word',
    );
    launches.push({ empty, ours: await launchCitespan(project, join(scratch, 'start')) });
  }

  function line(work: string, key: keyof Launch, limit: number, unit: (value: number) => string): Line {
    const median = (app: 'ours' | 'empty'): number =>
      percentile(
        launches.slice(1).map((one) => one[app][key]),
        0.5,
      );
    const ratio = median('ours') / median('empty');
    const measured = `${ratio.toFixed(2)} times (${unit(median('ours'))} against ${unit(median('empty'))})`;
    return { work, measured, target: `${limit} times an empty window`, met: ratio <= limit };
  }
  return [
    line('Start, to the 40 topics on the screen', 'time', 1.5, ms),
    line('Memory (PSS) with a topic and its proposals open', 'memory', 2, (size) => `${size.toFixed(0)} MB`),
  ];
}
