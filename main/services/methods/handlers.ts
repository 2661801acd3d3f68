import type { methodRequests } from '../../../app/api/methods.ts';
import type { Handlers } from '../workspace.ts';

export const methodHandlers: Handlers<typeof methodRequests> = {};
