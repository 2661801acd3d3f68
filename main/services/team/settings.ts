import type { InputOf } from '../../../app/api/table.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { BATCH } from '../../../app/model/batch.ts';
import { annotatorName, canonicalJson } from '../../../app/model/identity.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { PROJECT, type Body, type Revision, type RevisionKind } from '../../../app/model/revision.ts';
import { nextRevision } from '../project/chains.ts';
import { presentAnnotator, RECEIVED, settingsOf, type Received } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';
import { seesOthers } from './access.ts';

function edit<Kind extends RevisionKind>(
  workspace: Workspace,
  kind: Kind,
  subject: string,
  body: Body<Kind> | null,
): Revision<Kind> {
  if (workspace.store.local(BATCH)) {
    throw new Refusal(
      'not-allowed',
      'This file is a batch, and its settings are those of the project that it came from. Ask your lead.',
    );
  }
  return nextRevision(workspace, { kind, topic: PROJECT, subject }, body);
}

export function joinSpellings(workspace: Workspace, input: InputOf<'team.join'>): void {
  const spelling = annotatorName(input.spelling);
  const sameAs = input.sameAs === null ? null : annotatorName(input.sameAs);
  const joined = joinedNames(workspace.store.revisions('alias'));
  if (sameAs !== null && joined(sameAs) === joined(spelling)) {
    throw new Refusal('bad-input', `${spelling} and ${sameAs} are one annotator already. Choose two different ones.`);
  }
  workspace.add({ revisions: [edit(workspace, 'alias', spelling, sameAs === null ? null : { sameAs })] });
}

/** Whoever chose an unaided mode for themselves can leave it again. */
export function assignMode(workspace: Workspace, input: InputOf<'team.setMode'>): void {
  const annotator = joinedNames(workspace.store.revisions('alias'))(annotatorName(input.annotator));
  if (!seesOthers(workspace) && annotator !== presentAnnotator(workspace)) {
    throw new Refusal('not-allowed', "Other people's modes can only be set in assisted mode. Ask your lead.");
  }
  const { store } = workspace;
  const revisions = [edit(workspace, 'assignment', annotator, { mode: input.mode })];
  const received = store.local<Received[]>(RECEIVED)?.filter((one) => one.for !== annotator);
  if (received) store.setLocal(RECEIVED, received.length > 0 ? received : null);
  workspace.add({ revisions });
}

export function setSteering(workspace: Workspace, steering: InputOf<'team.setSteering'>): void {
  workspace.add({ revisions: [edit(workspace, 'steering', '', steering)] });
}

/** What stayed the same gets no revision, so it cannot fork with someone else's edit. */
export function setGuidelines(workspace: Workspace, { text, scheme }: InputOf<'team.setGuidelines'>): void {
  const before = settingsOf(workspace);
  const revisions = [
    ...(text === before.guidelines ? [] : [edit(workspace, 'guidelines', '', { text })]),
    ...(canonicalJson(scheme) === canonicalJson(before.scheme) ? [] : [edit(workspace, 'scheme', '', scheme)]),
  ];
  workspace.add({ revisions });
}
