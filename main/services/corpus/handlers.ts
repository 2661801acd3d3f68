import type { corpusRequests } from '../../../app/api/corpus.ts';
import type { Handlers } from '../workspace.ts';

export const corpusHandlers: Handlers<typeof corpusRequests> = {};
