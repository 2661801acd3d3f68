export const corpusRequests = {};
