export const summaryRequests = {};
