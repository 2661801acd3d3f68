// An annotator who sees only the window and works only by its keys. The gold tells them whether a sentence that is on the
// screen is right, and nothing else: they never search, and they take the facet that is proposed.
import type { Page } from '@playwright/test';

/** By citance, the `sid`s that are right. */
export type Gold = ReadonlyMap<string, ReadonlySet<number>>;

export interface Effort {
  /** By citance, the sentences read up to the first right one. */
  read: Map<string, Set<number>>;
  keys: number;
  /** The citances that got their answer from a similar one. */
  reused: number;
}

interface Screen {
  citance: string;
  answered: number;
  total: number;
  heading: string;
  candidates: number[];
  hasMore: boolean;
  /** The sentences of the last similar answer. */
  similar: number[];
  /** How many similar citances still lack an answer. */
  waiting: number;
}

/** With fewer waiting, copying takes no more keys than the group's list. */
const WORTH_A_GROUP = 2;
const DIGITS = 9;

/** Runs in the page. It gives null until there are candidates, and what was to change has changed. */
function look(before: Partial<Screen>): Screen | null {
  const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  const text = (selector: string): string => all(selector)[0]?.textContent.trim() ?? '';
  const numbers = (selector: string): number[] =>
    all(selector).flatMap((one) => one.textContent.split(',').map(Number));
  const [answered = 0, total = 0] = text('[data-testid=answered]').split('/').map(Number);
  const screen = {
    citance: all('[data-citance][aria-current=true]')[0]?.dataset.citance ?? '',
    answered,
    total,
    heading: text('[aria-label=Proposal] > header h2'),
    candidates: numbers('[aria-label=Candidates] b'),
    hasMore: all('[aria-label=Proposal] > header button:last-child:enabled').length > 0,
    similar: numbers('[aria-label="Similar citance"] b'),
    waiting: Number(/(\d+) more citances? like this/.exec(text('[aria-label=Proposal]'))?.[1] ?? 0),
  };
  const isNew = screen.answered !== before.answered && screen.heading !== before.heading;
  return screen.candidates.length > 0 && isNew ? screen : null;
}

/** Answers every citance of the topic that is open. One without a right sentence is passed with `x`, and not counted. */
export async function answerTopic(page: Page, gold: Gold, usesGroups: boolean): Promise<Effort> {
  const effort: Effort = { read: new Map(), keys: 0, reused: 0 };
  const next = async (before: Partial<Screen>): Promise<Screen> =>
    (await (await page.waitForFunction(look, before, { polling: 5 })).jsonValue())!;

  async function press(...keys: string[]): Promise<void> {
    effort.keys += keys.length;
    for (const key of keys) await page.keyboard.press(key);
  }

  /** Reads the sentences in order, and gives the place of the first right one. */
  function read(citance: string, sids: number[]): number {
    const right = gold.get(citance);
    if (!right) return -1;
    const at = sids.findIndex((sid) => right.has(sid));
    effort.read.set(
      citance,
      new Set([...(effort.read.get(citance) ?? []), ...(at < 0 ? sids : sids.slice(0, at + 1))]),
    );
    return at;
  }

  async function pick(screen: Screen): Promise<number> {
    const copy = usesGroups ? read(screen.citance, screen.similar) : -1;
    if (copy >= 0) {
      effort.reused++;
      await press('=');
      return screen.similar[copy]!;
    }
    for (let shown = screen; ; shown = await next({ heading: shown.heading })) {
      const at = read(shown.citance, shown.candidates);
      if (at < 0 && !shown.hasMore) throw new Error(`The ranking for ${shown.citance} ends before a right sentence.`);
      await press(at < 0 ? '0' : String(at + 1));
      if (at >= 0) return shown.candidates[at]!;
    }
  }

  async function answerTogether(sid: number): Promise<void> {
    await press('Shift+Enter');
    const rows = page.locator('dialog [data-citance]');
    await rows.first().waitFor();
    let focus = 0;
    for (const [at, citance] of (await rows.evaluateAll((all) => all.map((row) => row.dataset.citance!))).entries()) {
      if (read(citance, [sid]) === 0) effort.reused++;
      else if (at < DIGITS) await press(String(at + 1));
      else {
        await press(...Array<string>(at - focus).fill('j'), 'Space');
        focus = at;
      }
    }
    const settle = (): Promise<unknown> =>
      page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    for (await settle(); (await rows.count()) > 0; await settle()) await press('Enter');
  }

  for (
    let screen = await next({});
    screen.answered < screen.total;
    screen = await next({ answered: screen.answered })
  ) {
    if (!gold.has(screen.citance)) {
      for (const key of ['x', 'Enter']) await page.keyboard.press(key);
      continue;
    }
    const sid = await pick(screen);
    if (usesGroups && screen.waiting >= WORTH_A_GROUP) await answerTogether(sid);
    else await press('Enter');
  }
  return effort;
}
