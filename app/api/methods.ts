import { z } from 'zod';
import type { KeyTerm } from '../model/key-term.ts';
import { choiceSchema, STAGES, type Choice, type MethodInfo, type Recipe } from '../model/recipe.ts';
import { type ResourcePaths, wordResources } from '../model/resources.ts';
import type { Neighbour } from '../model/word-vectors.ts';
import type { Notice } from '../model/refusal.ts';
import { chosenPath, request } from './request.ts';

export interface MethodsOverview extends ResourcePaths {
  methods: MethodInfo[];
  /** What was chosen to drive the proposals, with every parameter spelt out. */
  recipe: Recipe;
  /** What really does: the default stands in for a method that is untrained or lacks its files. */
  proposing: Recipe;
  /** By method, the parameters that it had when it was last chosen. */
  lastParams: Record<string, Choice['params']>;
  /** Says which of the chosen methods is not in use yet, and why. */
  caveat: string | null;
}

export interface VectorsCard {
  format: string;
  words: number;
  dimensions: number;
  threshold: number;
  /** The file has more words than are kept. */
  limited: boolean;
}

export interface LexiconCard {
  format: string;
  concepts: number;
  terms: number;
  notices: Notice[];
}

/** A word's neighbours in each set of vectors, best first; null where it has no vector. */
export interface Neighbourhood {
  /** As the vectors spell it. */
  word: string;
  bundled: Neighbour[] | null;
  /** In the vectors in use, which may be the bundled ones. */
  inUse: Neighbour[] | null;
  /** In those vectors, retrofitted to the lexicon in use. */
  retrofitted: Neighbour[] | null;
  synonyms: string[];
}

export interface ReadableWeights {
  /** How many of the project's answers they learnt from; none for the bundled weights. */
  answers: number;
  weights: { feature: string; weight: number }[];
}

const stage = z.enum(STAGES);

export const methodRequests = {
  'methods.overview': request({}).replies<MethodsOverview>(),
  /** Makes a method drive the proposals of its stage. */
  'methods.use': request({ stage, choice: choiceSchema }).replies(),
  /** Those of the model in use, or else the bundled ones. Null if the method has none that a person can read. */
  'methods.weights': request({ stage, id: z.string() }).replies<ReadableWeights | null>(),
  /** Reads a lab's file and, if it is sound, puts it in use. Null goes back to what is bundled. */
  'methods.load': request({ resource: wordResources.keyof(), path: chosenPath.nullable() }).replies(),
  'methods.vectors': request({}).replies<VectorsCard>(),
  'methods.lexicon': request({}).replies<LexiconCard>(),
  'methods.neighbours': request({ word: z.string().max(200) }).replies<Neighbourhood>(),
  /** The reference paper's, best first. Null unless the mode is assisted, because they are a model's hint. */
  'methods.keyTerms': request({ topic: z.string() }).replies<KeyTerm[] | null>(),
};
