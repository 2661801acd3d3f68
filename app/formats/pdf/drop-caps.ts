import type { PdfPage, Run } from './runs.ts';

/** A dropped capital is at least so many times the size of its text. */
const MIN_RATIO = 1.7;

/** The start of the topmost of the lines that are set beside a large letter. */
function lineBeside(capital: Run, runs: readonly Run[]): Run | undefined {
  const beside = runs.filter((run) => {
    const gap = run.x - capital.x - capital.width;
    const isLevel = run.y > capital.y - capital.size && run.y < capital.y + run.size / 2;
    return (
      MIN_RATIO * run.size < capital.size &&
      gap > -run.size &&
      gap < 1.5 * run.size &&
      isLevel &&
      run.text.trim() !== ''
    );
  });
  const [top] = beside.sort((a, b) => a.y - b.y || a.x - b.x);
  const isText = runs.some(
    (run) => top && Math.abs(run.y - top.y) < 1.5 * top.size && /(?: \p{Ll}+){3}/u.test(run.text),
  );
  return top && isText && top.y < capital.y + 1 && /^\s*[\p{L}'’]/u.test(top.text) ? top : undefined;
}

/** Puts a paragraph's large first letter back on its word. */
export function withDropCapsJoined(page: PdfPage): PdfPage {
  let { runs } = page;
  const capitals = runs.filter(({ text, size }) => size > 14 && /^[“"‘]?\p{Lu}\s*$/u.test(text));
  // A page with many is a figure.
  for (const capital of capitals.length > 12 ? [] : capitals) {
    const first = lineBeside(capital, runs);
    if (!first) continue;
    const [letter, rest] = [capital.text.trim(), first.text.trimStart()];
    const words = runs.flatMap((run) => (run === first ? [] : run.text.toLowerCase().split(/\P{L}+/u)));
    const word = /^\p{L}*/u.exec(rest)![0].toLowerCase();
    // "A" and "I" are words too.
    const isWord =
      /[AI]$/.test(letter) && word.length > 2 && words.includes(word) && !words.includes(letter.toLowerCase() + word);
    const joined = {
      ...first,
      text: letter + (isWord ? ' ' : '') + rest,
      x: capital.x,
      width: first.x + first.width - capital.x,
    };
    runs = runs.flatMap((run) => (run === capital ? [] : run === first ? joined : run));
  }
  return { ...page, runs };
}
