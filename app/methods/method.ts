import type { z } from 'zod';
import type { BackgroundIdf } from '../model/background-idf.ts';
import type { FeatureWeight } from '../model/experiment.ts';
import type { Facet, FacetScheme } from '../model/facets.ts';
import type { Lexicon } from '../model/lexicon.ts';
import type { OutsideProposals } from '../model/outside-run.ts';
import type { Choice } from '../model/recipe.ts';
import type { Resource } from '../model/resources.ts';
import type { WordVectors } from '../model/word-vectors.ts';
import type { AnalysedCitance, AnalysedTopic } from '../text/analysis.ts';
import type { Tagger } from '../text/tags.ts';

/** What a method may draw on, if its `needs` name it. Each resource is the same object whenever it is asked for. */
export interface Env {
  seed: number;
  scheme: FacetScheme;
  vectors(): WordVectors;
  lexicon(): Lexicon;
  idf(): BackgroundIdf;
  tagger(): Tagger;
  /** What a model from elsewhere proposes, if a run was given. */
  proposals?: OutsideProposals;
}

/** An answer with spans that a person confirmed. Those of one citance weigh at most 1 together. */
export interface Confirmed {
  citance: AnalysedCitance;
  /** Indexes of the paper's sentences, in order; at least one. */
  sentences: number[];
  facets: Facet[];
  weight: number;
}

export interface TrainingTopic {
  topic: AnalysedTopic;
  /** In the order of the citances. */
  answers: Confirmed[];
}

/** Further bundled weights, by name. Each is used `when` the parameters have these values. */
export type OtherStarters = Record<string, Record<'when' | 'trainedWith', Choice['params']>>;

export interface Method<Input, Output, Params = unknown, Model = unknown, Example = TrainingTopic> {
  id: string;
  label: string;
  description: string;
  /** The paper, section and equations that it follows. */
  source: string;
  /** An object whose every key has a default and a description; forms and command-line help are made from it. */
  params: z.ZodType<Params>;
  needs?(params: Params): Resource[];
  training?: {
    /** The model is plain data that survives JSON. One that is read from a file must pass this. */
    model: z.ZodType<Model>;
    /** Weights are bundled. */
    starter?: boolean;
    otherStarters?: OtherStarters;
    /** It has no bundled weights of its own, and starts from those of this method. */
    startsAs?: string;
    /** With no model to start from, fewer answers than this are too few to train on. The default is 1. */
    minAnswers?: number;
    /** Corrections retrain from the model in use, which is then `start`. */
    train(this: void, examples: Example[], params: Params, env: Env, start: Model | null): Model;
    /** The weights that a person can read, as in Table 7 of Cohan and Goharian. */
    weights?(this: void, model: Model): FeatureWeight[];
  };
  /** Does the work that a topic's citances share. A method without `training` gets null as its model. */
  prepare(topic: AnalysedTopic, params: Params, model: Model, env: Env): (input: Input) => Output;
}

export interface ContextInput {
  citance: AnalysedCitance;
  /** The answers so far for the paper's other citances, never for this one. */
  confirmed: readonly Confirmed[];
}

export interface Ranking {
  /** One for each sentence of the paper; higher is better, and ties go to the earlier sentence. */
  scores: Float64Array;
  /** Indexes of the proposed sentences, best first. */
  chosen: number[];
  /** The only sentences that it ranks, best first, where those are not all. */
  listed?: number[];
  /** For each sentence, the chance that it is the cited one, where the method has such a thing. */
  probabilities?: Float64Array;
  /** The chance that one of the five best sentences is cited, where the method can tell. */
  chance?: number;
  /** What speaks for a sentence, in short phrases, the strongest first. Shared words are shown without this. */
  reasons?(sentence: number): string[];
}

export interface FacetInput extends ContextInput {
  /** The cited sentences, picked or proposed. */
  sentences: readonly number[];
  /** Nobody has picked them: they are a contextualizer's guess. */
  proposed?: boolean;
}

/** Higher is better. Facets that the project's scheme lacks are ignored; one that is left out is never proposed. */
export type FacetScores = Map<Facet, number>;

export type Contextualizer<Params = unknown, Model = unknown> = Method<ContextInput, Ranking, Params, Model> & {
  /** A facet of its own for these sentences, which then goes before the classifier's. */
  facetFor?(topic: AnalysedTopic, input: FacetInput, env: Env): Facet | null;
};
export interface FacetClassifier<Params = unknown, Model = unknown> extends Method<
  FacetInput,
  FacetScores,
  Params,
  Model
> {
  /** A facet whose score is less than this behind the best is shown as the runner-up. */
  close?: number;
}

/** A method of any stage. */
export type AnyMethod = Method<never, unknown, unknown, unknown, never>;
