import type { experimentRequests } from '../../../app/api/experiments.ts';
import type { Handlers } from '../workspace.ts';

export const experimentHandlers: Handlers<typeof experimentRequests> = {};
