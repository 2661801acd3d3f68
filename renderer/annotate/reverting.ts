import { citanceNumber } from '../../app/model/citance.ts';
import { notify, notifyReverted } from '../shared/activity.svelte.ts';
import { call } from '../shared/api.svelte.ts';
import { go } from '../shared/session.svelte.ts';
import type { Desk } from './desk.svelte.ts';
import { noteUndone, takeLastUndone } from './undone.ts';

async function show(desk: Desk, topic: string, citance?: string): Promise<void> {
  if (topic !== desk.work.topic) return go({ screen: 'annotate', topic, citance });
  await desk.work.reload();
  desk.arrive(citance);
}

async function revertSaved(desk: Desk, direction: 'undo' | 'redo'): Promise<void> {
  const reverted = await call('annotate.revert', { direction });
  if (!reverted) return notify(`There is nothing to ${direction}.`, undefined, 'undo');
  if (direction === 'undo') noteUndone(desk.around, 'saved');
  notifyReverted(direction, reverted.action);
  await show(desk, reverted.topic, reverted.citance ?? undefined);
}

/** It first takes back the draft on the screen, and after that walks through the saved steps of any topic. */
export async function undo(desk: Desk): Promise<void> {
  const { work } = desk;
  const { topic, current } = work;
  if (!current || !work.hasDraft(current)) return revertSaved(desk, 'undo');
  const action = `your draft for citance ${citanceNumber(current.citance)} of ${topic}`;
  noteUndone(desk.around, { topic, citance: current.citance.id, action, draft: work.draftFor(current) });
  desk.discardDraft(current);
  notifyReverted('undo', action);
}

export async function redo(desk: Desk): Promise<void> {
  const step = takeLastUndone(desk.around);
  if (step === 'saved') return revertSaved(desk, 'redo');
  desk.work.restoreDraft(step);
  notifyReverted('redo', step.action);
  await show(desk, step.topic, step.citance);
}
