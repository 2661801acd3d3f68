/**
 * How many lines each text may show, so that all take at most `room`. The focused one is whole, and none has less than a
 * line. The others get theirs in turns, so the short ones are whole first.
 */
function fitLines(needs: readonly number[], room: number, focused: number): number[] {
  const lines = needs.map((need, at) => (at === focused ? need : 1));
  let left = room - lines.reduce((sum, count) => sum + count, 0);
  for (let round = 2; left > 0 && needs.some((need) => need >= round); round++) {
    for (const [at, need] of needs.entries()) {
      if (left > 0 && lines[at]! < Math.min(round, need)) [lines[at], left] = [round, left - 1];
    }
  }
  return lines;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Shares the list's height among its candidates. Where some would get one line only, the reasons give way to the text. */
export function fitCandidates(list: HTMLElement, focused: number): void {
  const all = (selector: string): HTMLElement[] => [...list.querySelectorAll<HTMLElement>(selector)];
  const heights = (elements: HTMLElement[]): number[] => elements.map((one) => one.getBoundingClientRect().height);
  const [items, texts, reasons] = [all('li'), all('.text'), heights(all('.why'))];
  if (!texts[0]) return;
  const line = parseFloat(getComputedStyle(texts[0]).lineHeight);
  const needs = texts.map(({ scrollHeight }) => Math.round(scrollHeight / line));
  const free = list.clientHeight - sum(heights(items)) + sum(heights(texts)) + sum(reasons);
  const roomBeside = (shownReasons: number): number => Math.floor((free - shownReasons * Math.max(...reasons)) / line);

  const isTight = fitLines(needs, roomBeside(items.length), focused).some((count, at) => count === 1 && needs[at]! > 1);
  const room = roomBeside(isTight ? 1 : items.length);
  const lines = fitLines(needs, room, focused);
  list.toggleAttribute('data-tight', isTight);
  for (const [at, text] of texts.entries()) text.style.setProperty('--lines', String(lines[at]));
  if (sum(lines) > room) items[focused]?.scrollIntoView({ block: 'nearest' });
}
