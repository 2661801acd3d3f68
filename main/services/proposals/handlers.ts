import type { proposalRequests } from '../../../app/api/proposals.ts';
import type { Handlers } from '../workspace.ts';

export const proposalHandlers = {} as Handlers<typeof proposalRequests>;
