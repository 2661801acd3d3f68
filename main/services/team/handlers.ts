import { pathsOf } from '../../../app/api/request.ts';
import type { teamRequests } from '../../../app/api/team.ts';
import type { Handlers } from '../workspace.ts';
import { assistedOnly } from './access.ts';
import { acceptUnanimous, casesOf, revertRulings, saveRuling } from './adjudicate.ts';
import { measureAgreement } from './agreement.ts';
import { settleFork } from './forks.ts';
import { merge, previewMerge } from './merge.ts';
import { teamOverview } from './overview.ts';
import { assignMode, joinSpellings, setGuidelines, setSteering } from './settings.ts';
import { share } from './share.ts';

export const teamHandlers: Handlers<typeof teamRequests> = {
  'team.overview': teamOverview,
  'team.share': (workspace, { out, ...options }, job) => share(workspace, { ...options, out: out.chosenPath }, job),
  'team.previewMerge': (workspace, { files }, job) => previewMerge(workspace, pathsOf(files), job),
  'team.merge': (workspace, { files }, job) => merge(workspace, pathsOf(files), job),
  'team.settleFork': settleFork,
  'team.setMode': assignMode,
  'team.join': assistedOnly(joinSpellings),
  'team.setSteering': assistedOnly(setSteering),
  'team.setGuidelines': assistedOnly(setGuidelines),
  'team.agreement': assistedOnly((workspace, { topic }, job) =>
    measureAgreement(workspace, job, topic === undefined ? undefined : [topic]),
  ),
  'adjudicate.cases': assistedOnly(({ store }, { topic }) => casesOf(store, topic)),
  'adjudicate.rule': assistedOnly(saveRuling),
  'adjudicate.acceptUnanimous': assistedOnly((workspace, { topic }) => acceptUnanimous(workspace, topic)),
  'adjudicate.revert': assistedOnly(revertRulings),
};
