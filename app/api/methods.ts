export const methodRequests = {};
