import type { Attachment } from 'svelte/attachments';
import type { LineId } from '../../app/model/summary.ts';
import type { Command } from '../shared/commands.svelte.ts';

const PANES = ['evidence', 'summary', 'source'] as const;
type Pane = (typeof PANES)[number];

/** The sentence that all three panes show, and the pane whose list the keys walk. */
export class Selection {
  line = $state<LineId | null>(null);
  pane = $state<Pane>('summary');
  /** A sentence is listed under each of its facets; this tells which of those rows was reached last. */
  evidenceRow = $state(0);

  select(pane: Pane, line: LineId | undefined): void {
    this.pane = pane;
    this.line = line ?? this.line;
  }
}

/** Brings the selected row into view. In the pane that the keys walk, the focus follows it if it was in a list. */
export function reveal(focus: boolean): Attachment<HTMLElement> {
  return (row) => {
    row.scrollIntoView({ block: 'nearest' });
    if (focus && document.activeElement?.matches('body, [data-walked]')) row.focus({ preventScroll: true });
  };
}

/** The keys that move the selection. `linesOf` gives what a pane lists, from the top. */
export function walkingCommands(selection: Selection, linesOf: (pane: Pane) => LineId[]): Omit<Command, 'group'>[] {
  function walk(by: number): void {
    const { pane, line, evidenceRow } = selection;
    const lines = linesOf(pane);
    const from = pane === 'evidence' && lines[evidenceRow] === line ? evidenceRow : lines.indexOf(line ?? -1);
    const to = from < 0 ? 0 : Math.min(lines.length - 1, Math.max(0, from + by));
    if (pane === 'evidence') selection.evidenceRow = to;
    selection.select(pane, lines[to]);
  }
  function cross(by: number): void {
    selection.pane = PANES[PANES.indexOf(selection.pane) + by] ?? selection.pane;
    walk(0);
  }
  return [
    { id: 'summary.next', title: 'Next sentence', keys: ['j', 'ArrowDown'], repeats: true, run: () => walk(1) },
    { id: 'summary.previous', title: 'Previous sentence', keys: ['k', 'ArrowUp'], repeats: true, run: () => walk(-1) },
    { id: 'summary.left', title: 'The pane to the left', keys: ['h', 'ArrowLeft'], run: () => cross(-1) },
    { id: 'summary.right', title: 'The pane to the right', keys: ['l', 'ArrowRight'], run: () => cross(1) },
  ];
}
