import { CANDIDATES } from '../../app/model/candidate.ts';
import type { Command } from '../shared/commands.svelte.ts';
import { session } from '../shared/session.svelte.ts';
import type { Desk } from './desk.svelte.ts';
import { facetKeys } from '../shared/facet-keys.ts';
import { goToNextTopic } from './next-topic.ts';
import {
  chooseFacet,
  extendSpan,
  takeProposal,
  toggleCandidate,
  toggleKind,
  toggleSentence,
  toggleWholePaper,
} from './picking.ts';
import { redo, undo } from './reverting.ts';

const PAGE_SENTENCES = 8;

export type Ungrouped = Omit<Command, 'group'>;

/** Commands that wait their turn at the desk. */
export function deskCommands(desk: Desk, group: string, commands: Ungrouped[]): Command[] {
  return commands.map((command) => ({ ...command, group, run: () => desk.inTurn(command.run) }));
}

function inThePaper(desk: Desk): Ungrouped[] {
  const move = (step: number) => () => desk.pointAt(desk.cursor.sentence + step, false);
  return [
    ...[
      { id: 'down', title: 'Next sentence', keys: ['j', 'ArrowDown'], run: move(1) },
      { id: 'up', title: 'Previous sentence', keys: ['k', 'ArrowUp'], run: move(-1) },
      { id: 'page.down', title: 'A page down', keys: ['PageDown'], hidden: true, run: move(PAGE_SENTENCES) },
      { id: 'page.up', title: 'A page up', keys: ['PageUp'], hidden: true, run: move(-PAGE_SENTENCES) },
      { id: 'top', title: 'First sentence', keys: ['Home'], hidden: true, run: move(-Infinity) },
      { id: 'bottom', title: 'Last sentence', keys: ['End'], hidden: true, run: move(Infinity) },
      { id: 'extend.down', title: 'Extend down', keys: ['Shift+J', 'Shift+ArrowDown'], run: () => extendSpan(desk, 1) },
      { id: 'extend.up', title: 'Extend up', keys: ['Shift+K', 'Shift+ArrowUp'], run: () => extendSpan(desk, -1) },
    ].map((command) => ({ ...command, repeats: true })),
    {
      id: 'pick',
      title: 'Pick or unpick the sentence',
      keys: ['Space'],
      run: () => toggleSentence(desk, desk.cursor.sentence),
    },
  ];
}

function proposals(desk: Desk): Ungrouped[] {
  return [
    { id: 'take', title: 'Take the proposal', keys: ['y'], run: () => takeProposal(desk) },
    ...Array.from({ length: CANDIDATES }, (_, rank) => ({
      id: `candidate.${rank}`,
      title: `Pick candidate ${rank + 1}`,
      keys: [String(rank + 1)],
      run: () => toggleCandidate(desk, rank),
    })),
    { id: 'candidates.more', title: 'Next five candidates', keys: ['0'], run: () => desk.shortlist.turn(1) },
    { id: 'candidates.back', title: 'Previous five candidates', keys: ['9'], run: () => desk.shortlist.turn(-1) },
    ...[
      { id: 'ranking.next', title: 'Next in the ranking', keys: ['ArrowRight'], run: () => desk.shortlist.step(1) },
      { id: 'ranking.back', title: 'Previous in the ranking', keys: ['ArrowLeft'], run: () => desk.shortlist.step(-1) },
    ].map((command) => ({ ...command, repeats: true })),
  ];
}

function facets(desk: Desk): Ungrouped[] {
  const { scheme } = session.settings;
  const keys = facetKeys(scheme);
  return scheme.facets.flatMap(({ id, label }) => {
    const key = keys.get(id);
    return [
      { id: `facet.${id}`, title: label, keys: key ? [key] : [], run: () => chooseFacet(desk, id, false) },
      {
        id: `facet.add.${id}`,
        title: `Add or remove ${label}`,
        hidden: !!key,
        keys: key ? [`Shift+${key.toUpperCase()}`] : [],
        run: () => chooseFacet(desk, id, true),
      },
    ];
  });
}

function answers(desk: Desk): Ungrouped[] {
  return [
    {
      id: 'save',
      title: 'Save and go on',
      keys: ['Enter'],
      run: () => (desk.leadsOn ? goToNextTopic(desk) : desk.saveAndAdvance()),
    },
    { id: 'topic.next', title: 'Next topic that has work', run: () => goToNextTopic(desk) },
    { id: 'whole', title: 'Whole paper', keys: ['w'], run: () => toggleWholePaper(desk) },
    { id: 'no-match', title: 'No match', keys: ['x'], run: () => toggleKind(desk, 'no-match') },
    { id: 'bad', title: 'Bad citance', keys: ['b'], run: () => toggleKind(desk, 'bad-citance') },
    {
      id: 'unsure',
      title: 'Unsure',
      keys: ['u'],
      run: () => desk.edit((draft) => ({ ...draft, unsure: !draft.unsure })),
    },
    { id: 'next', title: 'Next citance', keys: ['n'], repeats: true, run: () => desk.step(1) },
    { id: 'previous', title: 'Previous citance', keys: ['p'], repeats: true, run: () => desk.step(-1) },
    { id: 'undo', title: 'Undo', keys: ['Mod+Z'], run: () => undo(desk) },
    { id: 'redo', title: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => redo(desk) },
    {
      id: 'withdraw',
      title: 'Withdraw my answer',
      run: () => desk.withdraw(),
    },
  ];
}

export function answerCommands(desk: Desk): Command[] {
  return [
    ...deskCommands(desk, 'Answer', answers(desk)),
    ...deskCommands(desk, 'Facet (Shift adds one)', facets(desk)),
    ...deskCommands(desk, 'Proposal', session.settings.mode === 'blind' ? [] : proposals(desk)),
    ...deskCommands(desk, 'Paper', inThePaper(desk)),
  ];
}
