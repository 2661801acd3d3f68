import type { summaryRequests } from '../../../app/api/summaries.ts';
import type { Handlers } from '../workspace.ts';

export const summaryHandlers: Handlers<typeof summaryRequests> = {};
