export const experimentRequests = {};
