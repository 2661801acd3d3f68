import { z } from 'zod';
import { readingParam } from '../features/word-similarity.ts';
import type { Contextualizer } from '../method.ts';
import {
  byRetrofittedVectors,
  bySynonyms,
  byVectors,
  dirichletModel,
  interpolated,
  queryLikelihood,
  softModel,
  topicModel,
} from './language-models.ts';
import { samePhrase, sameSubject, standIn } from './query-reasons.ts';
import { keepConcepts, keepKeyPhrases, keepNounPhrases } from './query-rewrites.ts';
import { ranker } from './ranker.ts';
import { retrievalParams } from './retrieval.ts';
import { matchPhrases, matchWords } from './term-scorers.ts';

const PAPER = 'Cohan and Goharian (2017)';
const CLOSE = 'is close to';
const share = z.number().min(0).max(1);

const smoothingParams = retrievalParams.extend({
  mu: z.number().positive().default(100).describe('μ: how much of the whole paper is mixed into each span, in words'),
});

const reformulationParams = retrievalParams.extend({
  phraseWords: z.int().min(1).max(3).default(3).describe('The most words that are matched as one phrase'),
  scorer: z.enum(['vsm', 'bm25']).default('vsm').describe('The retrieval model that takes the reduced query'),
});

const embeddingParams = smoothingParams.extend({
  tau: share.nullable().default(null).describe('τ: the cosine that related words exceed; estimated if left empty'),
  reading: readingParam.describe('Equation 5 scaled to lie between 0 and 1, or the bare logit as printed'),
});

/** The methods that need no training: each treats the citance as a query against the cited paper. */
export const retrievalMethods: Contextualizer[] = [
  ranker({
    id: 'vsm',
    label: 'Vector space model',
    description: 'Ranks sentences by their tf-idf cosine with the citance.',
    source: `A baseline of ${PAPER}, section 4.2`,
    params: retrievalParams,
    scorer: matchWords,
  }),
  ranker({
    id: 'lmd',
    label: 'Dirichlet language model',
    description: 'Ranks sentences by how likely each is to generate the words of the citance.',
    source: `A baseline of ${PAPER}, equations 1 and 2`,
    params: smoothingParams,
    scorer: queryLikelihood(dirichletModel),
  }),
  ranker({
    id: 'lmd-lda',
    label: 'Language model with topics',
    description: 'Mixes the Dirichlet language model with topics that LDA finds in the cited paper.',
    source: `A baseline of ${PAPER}, section 4.2, on equations 1 and 2`,
    params: smoothingParams.extend({
      lambda: share.default(0.7).describe('λ: the share of the Dirichlet model; the topics have the rest'),
      topics: z.int().min(1).max(200).default(20).describe('How many topics LDA looks for'),
      sweeps: z.int().min(1).max(2000).default(100).describe('Passes of Gibbs sampling over the paper'),
    }),
    scorer: queryLikelihood((search) => interpolated(dirichletModel(search), topicModel(search), search.params.lambda)),
    explainers: [sameSubject],
  }),
  ranker({
    id: 'qr-np',
    label: 'Noun phrase query',
    description: 'Searches for the noun phrases of the citance alone.',
    source: `${PAPER}, section 3.1.1 (QR-NP)`,
    params: reformulationParams,
    needs: () => ['tagger'],
    rewrite: keepNounPhrases,
    scorer: matchPhrases,
    explainers: [samePhrase],
  }),
  ranker({
    id: 'qr-kw',
    label: 'Key phrase query',
    description: 'Searches for those words and phrases of the citance that are rare in the cited paper.',
    source: `${PAPER}, section 3.1.1 (QR-KW)`,
    params: reformulationParams.extend({
      minIdf: z.number().min(0).default(2.2).describe('The least ln(spans / spans with the phrase) of a key phrase'),
    }),
    rewrite: keepKeyPhrases,
    scorer: matchPhrases,
    explainers: [samePhrase],
  }),
  ranker({
    id: 'qr-domain',
    label: 'Concept query',
    description: 'Searches for the concepts in the citance that the lexicon names.',
    source: `${PAPER}, section 3.1.1 (QR-Domain)`,
    params: reformulationParams,
    needs: () => ['lexicon'],
    rewrite: keepConcepts,
    scorer: matchPhrases,
    explainers: [samePhrase],
  }),
  ranker({
    id: 'we',
    label: 'Embedding language model',
    description: 'A language model in which words with similar vectors count in part for one another.',
    source: `${PAPER}, section 3.1.2, equations 3 to 5`,
    params: embeddingParams,
    needs: () => ['vectors'],
    scorer: queryLikelihood((search) => softModel(search, byVectors(search))),
    explainers: [standIn(CLOSE, byVectors)],
  }),
  ranker({
    id: 'we-retrofit',
    label: 'Embedding model, retrofitted',
    description: 'The embedding language model, after drawing the vectors of the lexicon’s synonyms together.',
    source: `${PAPER}, section 3.1.2, equations 3 to 5 with retrofitting`,
    params: embeddingParams,
    needs: () => ['vectors', 'lexicon'],
    scorer: queryLikelihood((search) => softModel(search, byRetrofittedVectors(search))),
    explainers: [standIn(CLOSE, byRetrofittedVectors)],
  }),
  ranker({
    id: 'we-synonyms',
    label: 'Embedding model with synonyms',
    description: 'Mixes the embedding language model with one that counts the lexicon’s synonyms.',
    source: `${PAPER}, section 3.1.2, equations 6 and 7`,
    params: embeddingParams.extend({
      gamma: share.default(0.8).describe('γ: how much a synonym counts'),
      lambda: share.default(0.5).describe('λ: the share of the embedding model; the synonym model has the rest'),
    }),
    needs: () => ['vectors', 'lexicon'],
    scorer: queryLikelihood((search) =>
      interpolated(softModel(search, byVectors(search)), softModel(search, bySynonyms(search)), search.params.lambda),
    ),
    explainers: [standIn('can mean', bySynonyms), standIn(CLOSE, byVectors)],
  }),
];
