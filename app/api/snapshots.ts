export const snapshotRequests = {};
