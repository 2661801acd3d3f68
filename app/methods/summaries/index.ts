import { cLexRank, lead, lexRank, sumBasic } from './baselines.ts';
import { facetGreedy, facetIterative } from './faceted.ts';
import { learned } from './learned.ts';
import type { Summarizer } from './summarizer.ts';

export const summarizers: Summarizer[] = [learned, facetIterative, facetGreedy, lexRank, cLexRank, sumBasic, lead];
