import type { paperRequests } from '../../../app/api/papers.ts';
import type { Handlers } from '../workspace.ts';

export const paperHandlers: Handlers<typeof paperRequests> = {};
