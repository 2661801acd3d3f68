import { z } from 'zod';

/** What a lab may bring of its own. Options, settings, model cards and warnings are all made from this. */
export const ownResources = z.object({
  /** A file of word vectors. */
  vectors: z.string().optional().describe('word vectors in place of the bundled ones'),
  /** An ontology or a list of synonyms. */
  lexicon: z.string().optional().describe('an ontology or a list of synonyms in place of WordNet'),
  /** Another model's run: a file of rankings, Task 1 tables, or the name of a run that the project keeps. */
  proposals: z.string().optional().describe("a run from elsewhere, or a kept run's name, for outside and listwise"),
});

/** Those that are read from their files whenever they are used. */
export const wordResources = ownResources.omit({ proposals: true });

export type ResourcePaths = z.infer<typeof ownResources>;
export type OwnResource = keyof ResourcePaths;
export const OWN_RESOURCES = ownResources.keyof().options;

/** What a method draws on besides the topic. */
export type Resource = OwnResource | 'idf' | 'tagger';

/** The resources that are set in `given`, and nothing else of it. */
export function resourcesIn(given: ResourcePaths, change = (path: string): string => path): ResourcePaths {
  return Object.fromEntries(OWN_RESOURCES.flatMap((name) => (given[name] ? [[name, change(given[name])]] : [])));
}

/** A sentence for each file that a model was trained with, and now lacks. */
export function missingResources(trainedWith: ResourcePaths, given: ResourcePaths): string[] {
  return OWN_RESOURCES.filter((name) => trainedWith[name] && !given[name]).map(
    (name) => `The model was trained with ${trainedWith[name]}. Give it as the ${name}.`,
  );
}
