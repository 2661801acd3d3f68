import { facetLabel } from '../../app/model/facets.ts';
import type { Span } from '../../app/model/paper.ts';
import { notify, notifyReverted } from '../shared/activity.svelte.ts';
import type { Command } from '../shared/commands.svelte.ts';
import { titleIndex } from '../shared/draft.ts';
import { facetKeys } from '../shared/facet-keys.ts';
import { session } from '../shared/session.svelte.ts';
import { counted } from '../shared/wording.ts';
import type { Hearing } from './hearing.svelte.ts';
import { taking, withAlsoValidToggled, withFacet, withGoldToggled, withKindToggled, type Verdict } from './verdict.ts';

type Entry = Omit<Command, 'group'>;

/** Commands that wait for a save that is under way. */
export function inGroup(hearing: Hearing, group: string, entries: Entry[]): Command[] {
  return entries.map((entry) => ({ ...entry, group, run: () => hearing.inTurn(entry.run) }));
}

export function markSentence(
  hearing: Hearing,
  sentence: number | undefined,
  change: (verdict: Verdict, sentence: Span) => Verdict,
): void {
  const span = hearing.paper.sentences[sentence ?? -1];
  if (!span) return;
  hearing.point(sentence);
  hearing.edit((verdict) => change(verdict, span));
}

export function takeColumn(hearing: Hearing, index: number): void {
  const column = hearing.columns[index];
  if (column) hearing.edit((verdict) => taking(verdict, hearing.paper, column.answer));
}

async function acceptUnanimous(hearing: Hearing): Promise<void> {
  const accepted = await hearing.acceptUnanimous();
  notify(accepted > 0 ? `Accepted ${counted(accepted, 'unanimous answer')}.` : 'No unanimous answer is waiting.');
}

async function revert(hearing: Hearing, direction: 'undo' | 'redo'): Promise<void> {
  const action = await hearing.revert(direction);
  if (action) notifyReverted(direction, action);
  else notify(`There is no ruling of yours to ${direction} in this topic.`);
}

function moving(hearing: Hearing): Entry[] {
  const move = (step: number): void => hearing.point(hearing.rows[hearing.rows.indexOf(hearing.cursor ?? -1) + step]);
  return [
    { id: 'down', title: 'Next sentence', keys: ['j', 'ArrowDown'], repeats: true, run: () => move(1) },
    { id: 'up', title: 'Previous sentence', keys: ['k', 'ArrowUp'], repeats: true, run: () => move(-1) },
    { id: 'next', title: 'Next citance', keys: ['n'], repeats: true, run: () => hearing.step(1) },
    { id: 'previous', title: 'Previous citance', keys: ['p'], repeats: true, run: () => hearing.step(-1) },
    { id: 'filter', title: 'Show the next kind of disagreement', keys: ['f'], run: () => hearing.showNextKind() },
    {
      id: 'neighbours',
      title: "Show the sentence's neighbours",
      keys: ['o'],
      run: () => (hearing.showsNeighbours = !hearing.showsNeighbours),
    },
    { id: 'names', title: 'Hide or show names', keys: ['v'], run: () => hearing.toggleNames() },
  ];
}

function ruling(hearing: Hearing): Entry[] {
  const wholePaper = (): void =>
    markSentence(hearing, titleIndex(hearing.paper), (verdict, title) =>
      withGoldToggled({ ...verdict, spans: [] }, title),
    );
  return [
    // All nine keys are taken, so that one typed ahead of a save finds the next citance's columns.
    ...Array.from({ length: 9 }, (_, index) => ({
      id: `take.${index + 1}`,
      title: `Take the answer of ${hearing.columns[index]?.title}`,
      keys: [String(index + 1)],
      hidden: index >= hearing.columns.length,
      run: () => takeColumn(hearing, index),
    })),
    {
      id: 'gold',
      title: 'Sentence in or out of the gold',
      keys: ['Space'],
      run: () => markSentence(hearing, hearing.cursor, withGoldToggled),
    },
    {
      id: 'also-valid',
      title: 'Sentence is also valid',
      keys: ['e'],
      run: () => markSentence(hearing, hearing.cursor, withAlsoValidToggled),
    },
    { id: 'whole', title: 'Whole paper', keys: ['w'], run: wholePaper },
    {
      id: 'no-match',
      title: 'No match',
      keys: ['x'],
      run: () => hearing.edit((verdict) => withKindToggled(verdict, 'no-match')),
    },
    {
      id: 'bad',
      title: 'Bad citance',
      keys: ['b'],
      run: () => hearing.edit((verdict) => withKindToggled(verdict, 'bad-citance')),
    },
    { id: 'settle', title: 'Settle and next', keys: ['Enter'], run: () => hearing.settle() },
    { id: 'reopen', title: 'Reopen, or drop the draft', keys: ['Backspace'], run: () => hearing.reopen() },
    { id: 'unanimous', title: 'Accept all unanimous answers', keys: ['Shift+U'], run: () => acceptUnanimous(hearing) },
    { id: 'undo', title: 'Undo a ruling', keys: ['Mod+Z'], run: () => revert(hearing, 'undo') },
    { id: 'redo', title: 'Redo a ruling', keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => revert(hearing, 'redo') },
  ];
}

function facets(hearing: Hearing): Entry[] {
  const { scheme } = session.settings;
  return [...facetKeys(scheme)].flatMap(([facet, key]) =>
    [false, true].map((adding) => ({
      id: `facet.${facet}.${adding}`,
      title: `${adding ? 'Add or remove' : 'Facet:'} ${facetLabel(scheme, facet)}`,
      keys: [adding ? `Shift+${key.toUpperCase()}` : key],
      hidden: adding,
      run: () => hearing.edit((verdict) => withFacet(verdict, facet, adding)),
    })),
  );
}

export function hearingCommands(hearing: Hearing): Command[] {
  return [
    ...inGroup(hearing, 'Moving', moving(hearing)),
    ...inGroup(hearing, 'Ruling', ruling(hearing)),
    ...inGroup(hearing, 'Facet (Shift adds)', facets(hearing)),
  ];
}
