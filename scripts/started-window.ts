import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';

export interface StartedWindow {
  page: Page;
  pid: number;
  /** When the program was started, in milliseconds since 1970. */
  startedAt: number;
  close: () => Promise<void>;
}

interface Options {
  profile: string;
  /** How long to leave the program alone before attaching, so that its start is timed undisturbed. */
  aloneMs?: number;
}

/** Starts a program that opens an Electron window, and attaches to its page. This works on the packaged app too. */
export async function startWindow(
  [program, ...args]: string[],
  { profile, aloneMs = 0 }: Options,
): Promise<StartedWindow> {
  const switches = ['--remote-debugging-port=0', '--disable-gpu', `--user-data-dir=${profile}`];
  if (process.getuid?.() === 0) switches.push('--no-sandbox');
  const startedAt = performance.timeOrigin + performance.now();
  const app = spawn(program!, [...args, ...switches], { cwd: profile, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(app, 'exit');
  const address = await new Promise<string>((resolve, reject) => {
    let log = '';
    app.stderr.on('data', (chunk: Buffer) => {
      log += chunk.toString();
      const listening = /DevTools listening on (\S+)\s/.exec(log)?.[1];
      if (listening) setTimeout(resolve, aloneMs, listening);
    });
    ended.then(() => reject(new Error(`${program} ended without a window:\n${log}`)), reject);
  });
  const context = (await chromium.connectOverCDP(address)).contexts()[0]!;
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const close = async (): Promise<void> => void (app.kill(), await ended);
  return { page, pid: app.pid!, startedAt, close };
}
