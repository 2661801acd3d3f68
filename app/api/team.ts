export const teamRequests = {};
