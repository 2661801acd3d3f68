import type { snapshotRequests } from '../../../app/api/snapshots.ts';
import type { Handlers } from '../workspace.ts';

export const snapshotHandlers: Handlers<typeof snapshotRequests> = {};
