export const paperRequests = {};
