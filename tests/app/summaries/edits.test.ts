import { describe, expect, it } from 'vitest';
import { arrange, mark, move, noEdits, togglePin } from '../../../app/summaries/edits.ts';

const linesOf = (...ids: number[]) => ids.map((id) => ({ id, text: '' }));

describe('the edits of a summary', () => {
  it('never hold a sentence as both pinned and removed', () => {
    const removed = mark(togglePin(noEdits('paper'), 4), 4, 'removed');
    expect(removed).toMatchObject({ pinned: [], removed: [4] });
    expect(togglePin(removed, 4)).toMatchObject({ pinned: [4], removed: [] });
    expect(togglePin(togglePin(removed, 4), 4)).toEqual(noEdits('paper'));
  });

  it('keep the annotator’s order, and put a new sentence after the one before it in the paper', () => {
    const { order } = move(noEdits('paper'), linesOf(2, 5, 9), 9, 0);
    expect(arrange(linesOf(2, 5, 9), order)).toEqual(linesOf(9, 2, 5));
    expect(arrange(linesOf(1, 2, 3, 9, 12), order)).toEqual(linesOf(1, 9, 12, 2, 3));
  });

  it('pin a sentence that is moved, so that regenerating keeps it', () => {
    expect(move(noEdits('paper'), linesOf(2, 5, 9), 9, 0).pinned).toEqual([9]);
  });

  it('ignore a move past either end, or of a sentence that is not in the summary', () => {
    const edits = noEdits('paper');
    for (const [id, to] of [
      [2, -1],
      [5, 2],
      [7, 0],
    ] as const)
      expect(move(edits, linesOf(2, 5), id, to)).toBe(edits);
  });
});
