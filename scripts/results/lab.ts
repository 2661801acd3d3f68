import { basename, join } from 'node:path';
import { resultOf } from '../../app/evaluation/results.ts';
import { designSchema, type Design, type ExperimentResult } from '../../app/model/experiment.ts';
import type { ResourcePaths } from '../../app/model/resources.ts';
import { commandText } from '../../main/services/experiments/command-text.ts';
import { readTopics, type TopicSet } from '../../main/services/experiments/read-topics.ts';
import { runExperiment, type Finished } from '../../main/services/experiments/run-experiment.ts';
import { Workspace, type Job } from '../../main/services/workspace.ts';

/** The folders of CL-SciSumm that the results rest on. */
export const SETS = {
  training: 'Training-Set-2016',
  development: 'Development-Set-Apr8',
  test: 'Test-Set-2016',
  all: 'Training-Set-2018',
} as const;
/** What the commands call the folder of Citation-Integrity's development papers. */
export const BIOMEDICAL = 'biomedical';
export type SetName = (typeof SETS)[keyof typeof SETS] | typeof BIOMEDICAL;

export const FIELDS = { linguistics: 'Computational linguistics', biomedical: 'Biomedicine' };
export type Field = keyof typeof FIELDS;

interface ByField {
  whole: ExperimentResult;
  fields: Record<Field, ReturnType<typeof resultOf>>;
}

interface Folders {
  /** CL-SciSumm's data folder. */
  corpus: string;
  biomedical: string;
  generalVectors?: string;
}

export type Trying = Partial<Design> & ResourcePaths;

/** Runs experiments on the corpus, as `citespan experiment` does. */
export class Lab {
  /** A file of vectors trained on general text, if there is one. */
  readonly generalVectors: string | undefined;
  readonly #folders: Folders;
  readonly #workspace = new Workspace();
  readonly #job: Job = { signal: this.#workspace.closed, report: () => undefined };
  readonly #ran = new Map<string, Promise<Finished>>();
  readonly #read = new Map<string, TopicSet>();

  constructor(folders: Folders) {
    this.#folders = folders;
    this.generalVectors = folders.generalVectors;
  }

  async topics(...sets: SetName[]): Promise<TopicSet> {
    const data = this.#read.get(sets.join()) ?? (await readTopics(this.#paths(sets), this.#job));
    this.#read.set(sets.join(), data);
    return data;
  }

  /** In folds, unless there is a `test` set. The result's command holds in the corpus folder. */
  async run(inputs: SetName[], trying: Trying, test?: SetName): Promise<ExperimentResult> {
    return (await this.#once(inputs, trying, test)).result;
  }

  /** One run in folds over both corpora, with each one's papers counted apart too. */
  async byField(trying: Trying): Promise<ByField> {
    const { result, plan, outcomes } = await this.#once([SETS.all, BIOMEDICAL], trying);
    const counted = async (set: SetName): Promise<ByField['fields'][Field]> => {
      const { topics } = await this.topics(set);
      return resultOf(
        { ...plan, topics },
        outcomes.filter(({ topic }) => topics.some(({ id }) => id === topic)),
      );
    };
    const [linguistics, biomedical] = [await counted(SETS.all), await counted(BIOMEDICAL)];
    return { whole: result, fields: { linguistics, biomedical } };
  }

  /** The split of the papers' tables. */
  split2016(trying: Trying): Promise<ExperimentResult> {
    return this.run([SETS.training, SETS.development], trying, SETS.test);
  }

  /** Over the 40 annotated topics. */
  tenFolds(trying: Trying): Promise<ExperimentResult> {
    return this.run([SETS.all], trying);
  }

  close(): Promise<void> {
    return this.#workspace.close();
  }

  #once(inputs: SetName[], trying: Trying, test?: SetName): Promise<Finished> {
    const key = JSON.stringify([inputs, trying, test]);
    const finished = this.#ran.get(key) ?? this.#finish(inputs, trying, test);
    this.#ran.set(key, finished);
    return finished;
  }

  async #finish(inputs: SetName[], trying: Trying, test?: SetName): Promise<Finished> {
    const { vectors, lexicon } = trying;
    const experiment = { ...designSchema.parse(trying), vectors, lexicon, inputs, test: test && this.#paths([test]) };
    const finished = await runExperiment(this.#workspace, await this.topics(...inputs), experiment, this.#job);
    const command = commandText({ ...experiment, test: test && [test], vectors: vectors && basename(vectors) });
    return { ...finished, result: { ...finished.result, command } };
  }

  #paths(sets: readonly SetName[]): string[] {
    const { corpus, biomedical } = this.#folders;
    return sets.map((set) => (set === BIOMEDICAL ? biomedical : join(corpus, set)));
  }
}
