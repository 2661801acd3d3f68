import type { teamRequests } from '../../../app/api/team.ts';
import type { Handlers } from '../workspace.ts';

export const teamHandlers: Handlers<typeof teamRequests> = {};
