import { basename, join } from 'node:path';
import { designSchema, type Design, type ExperimentResult } from '../../app/model/experiment.ts';
import type { ResourcePaths } from '../../app/model/resources.ts';
import { commandText } from '../../main/services/experiments/command-text.ts';
import { readTopics, type TopicSet } from '../../main/services/experiments/read-topics.ts';
import { runExperiment } from '../../main/services/experiments/run-experiment.ts';
import { Workspace, type Job } from '../../main/services/workspace.ts';

/** The folders of CL-SciSumm that the results rest on. */
export const SETS = {
  training: 'Training-Set-2016',
  development: 'Development-Set-Apr8',
  test: 'Test-Set-2016',
  all: 'Training-Set-2018',
} as const;
export type SetName = (typeof SETS)[keyof typeof SETS];

export type Trying = Partial<Design> & ResourcePaths;

/** Runs experiments on the corpus, as `citespan experiment` does. */
export class Lab {
  /** A file of vectors trained on general text, if there is one. */
  readonly generalVectors: string | undefined;
  readonly #corpus: string;
  readonly #workspace = new Workspace();
  readonly #job: Job = { signal: this.#workspace.closed, report: () => undefined };
  readonly #ran = new Map<string, Promise<ExperimentResult>>();
  readonly #read = new Map<string, TopicSet>();

  constructor(corpus: string, generalVectors?: string) {
    this.#corpus = corpus;
    this.generalVectors = generalVectors;
  }

  async topics(...sets: SetName[]): Promise<TopicSet> {
    const data = this.#read.get(sets.join()) ?? (await readTopics(this.#paths(sets), this.#job));
    this.#read.set(sets.join(), data);
    return data;
  }

  /** In folds, unless there is a `test` set. The result's command holds in the corpus folder. */
  async run(inputs: SetName[], trying: Trying, test?: SetName): Promise<ExperimentResult> {
    const { vectors, lexicon } = trying;
    const experiment = { ...designSchema.parse(trying), vectors, lexicon, inputs, test: test && this.#paths([test]) };
    const { result } = await runExperiment(this.#workspace, await this.topics(...inputs), experiment, this.#job);
    return {
      ...result,
      command: commandText({ ...experiment, test: test && [test], vectors: vectors && basename(vectors) }),
    };
  }

  /** The split of the papers' tables. */
  split2016(trying: Trying): Promise<ExperimentResult> {
    const key = JSON.stringify(trying);
    const result = this.#ran.get(key) ?? this.run([SETS.training, SETS.development], trying, SETS.test);
    this.#ran.set(key, result);
    return result;
  }

  /** Over the 40 annotated topics. */
  tenFolds(trying: Trying): Promise<ExperimentResult> {
    return this.run([SETS.all], trying);
  }

  close(): Promise<void> {
    return this.#workspace.close();
  }

  #paths(sets: readonly SetName[]): string[] {
    return sets.map((set) => join(this.#corpus, set));
  }
}
