import { USUAL_WORDS, type LineId, type SummaryEdits } from '../model/summary.ts';
import type { Line } from './lines.ts';

export function noEdits(paper: string): SummaryEdits {
  const settings = { method: 'learned', words: USUAL_WORDS, byFacet: true, confirmedOnly: false };
  return { ...settings, paper, target: 'human', pinned: [], removed: [], order: [] };
}

/** Leaves a line to the method again. */
export function release(edits: SummaryEdits, id: LineId): SummaryEdits {
  const others = (ids: LineId[]): LineId[] => ids.filter((other) => other !== id);
  return { ...edits, pinned: others(edits.pinned), removed: others(edits.removed) };
}

export function mark(edits: SummaryEdits, id: LineId, as: 'pinned' | 'removed'): SummaryEdits {
  const released = release(edits, id);
  return { ...released, [as]: [...released[as], id] };
}

export function togglePin(edits: SummaryEdits, id: LineId): SummaryEdits {
  return edits.pinned.includes(id) ? release(edits, id) : mark(edits, id, 'pinned');
}

/** Moves one of the summary's lines to another place among them. That pins it, or regenerating could drop it. */
export function move(edits: SummaryEdits, lines: readonly Line[], id: LineId, to: number): SummaryEdits {
  const others = lines.map((line) => line.id).filter((other) => other !== id);
  if (others.length === lines.length || to < 0 || to > others.length) return edits;
  const pinned = edits.pinned.includes(id) ? edits : mark(edits, id, 'pinned');
  return { ...pinned, order: others.toSpliced(to, 0, id) };
}

/** Puts lines in the annotator's order. A line that is new to it follows the one that it follows in `lines`. */
export function arrange(lines: readonly Line[], order: readonly LineId[]): Line[] {
  const places = new Map(order.map((id, place) => [id, place]));
  let last = -1;
  return lines
    .map((line) => ({ line, place: (last = places.get(line.id) ?? last) }))
    .sort((a, b) => a.place - b.place)
    .map(({ line }) => line);
}

/** What the edit that led from one to the other did, such as "the removal of a sentence". */
export function editName(before: SummaryEdits, after: SummaryEdits): string {
  const growth = (list: 'pinned' | 'removed'): number => after[list].length - before[list].length;
  if (after.order.join() !== before.order.join()) return 'the change of order';
  if (growth('removed') > 0) return 'the removal of a sentence';
  if (growth('pinned') > 0) return 'the pinning of a sentence';
  if (growth('pinned') < 0 || growth('removed') < 0) return 'the release of what was pinned or removed';
  return after.words === before.words ? 'the change of settings' : 'the change of length';
}
