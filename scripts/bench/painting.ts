import type { Page } from '@playwright/test';

interface ElementTiming extends PerformanceEntry {
  identifier: string;
  renderTime: number;
}

/** When an element marked `elementtiming` first reached the screen, in milliseconds since 1970. */
export function firstPainted(page: Page, identifier: string): Promise<number> {
  return page.evaluate(
    (wanted) =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((list) => {
          const entry = (list.getEntries() as ElementTiming[]).find(({ identifier }) => identifier === wanted);
          if (entry) resolve(performance.timeOrigin + entry.renderTime);
        }).observe({ type: 'element', buffered: true });
      }),
    identifier,
  );
}

/** Presses a key, and gives the milliseconds from its event until a new marked element reaches the screen. */
export async function keyToPaint(page: Page, key: string, identifier: string): Promise<number> {
  const waiting = await page.evaluateHandle((wanted) => {
    let pressedAt = Infinity;
    addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { once: true, capture: true });
    const time = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`No new ${wanted} was drawn.`)), 20_000);
      new PerformanceObserver((list, observer) => {
        const entries = list.getEntries() as ElementTiming[];
        const entry = entries.find(({ identifier, renderTime }) => identifier === wanted && renderTime > pressedAt);
        if (!entry) return;
        observer.disconnect();
        resolve(entry.renderTime - pressedAt);
      }).observe({ type: 'element' });
    });
    return { time };
  }, identifier);
  await page.keyboard.press(key);
  return waiting.evaluate(({ time }) => time);
}
