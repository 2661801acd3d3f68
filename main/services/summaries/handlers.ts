import type { summaryRequests } from '../../../app/api/summaries.ts';
import type { Handlers } from '../workspace.ts';
import { exportPage } from './export-page.ts';
import { editSummary, generatedSummary, regenerateSummary, revertSummary } from './generated.ts';
import { saveOwnSummary, scoreSummary, writtenSummaries } from './written.ts';

export const summaryHandlers: Handlers<typeof summaryRequests> = {
  'summary.written': (workspace, { topic }) => writtenSummaries(workspace, topic),
  'summary.save': saveOwnSummary,
  'summary.generated': (workspace, { topic }) => generatedSummary(workspace, topic),
  'summary.regenerate': (workspace, { topic }) => regenerateSummary(workspace, topic),
  'summary.edit': (workspace, { topic, edits }) => editSummary(workspace, topic, edits),
  'summary.revert': (workspace, { topic, direction }) => revertSummary(workspace, topic, direction),
  'summary.score': scoreSummary,
  'summary.export': exportPage,
};
