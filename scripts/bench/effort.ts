// A simulation of the work that an answer takes, in the real window and with rankers that have not seen the paper.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldsByPaper } from '../../app/evaluation/folds.ts';
import { trainStage, type Weights } from '../../app/methods/pipeline.ts';
import { DEFAULT_SEED } from '../../app/model/recipe.ts';
import { sidsOf } from '../../app/model/spans.ts';
import type { LabelledTopic } from '../../app/model/topic.ts';
import { queueOf } from '../../main/services/annotate/queue.ts';
import { addVersion, inUse, lineageOf, putInUse } from '../../main/services/engine/versions.ts';
import { importInputs } from '../../main/services/import/import-inputs.ts';
import { labelledTopics } from '../../main/services/project/topics.ts';
import { Workspace } from '../../main/services/workspace.ts';
import { defaultEngine } from './default-engine.ts';
import { percentile, type Line } from './line.ts';
import { ANNOTATOR, startCitespan } from './profile.ts';
import { answerTopic, type Effort, type Gold } from './scripted-annotator.ts';

const FOLDS = 10;

export interface EffortSet {
  name: string;
  path: string;
  /** The most sentences to read for an answer, on average. */
  target: number;
}

async function inProject<Result>(
  path: string,
  work: (workspace: Workspace) => Result,
  create = false,
): Promise<Awaited<Result>> {
  const workspace = new Workspace({ path, create, annotator: ANNOTATOR });
  try {
    return await work(workspace);
  } finally {
    await workspace.close();
  }
}

function goldOf({ paper, labels }: LabelledTopic): Gold {
  const right = labels.flatMap(({ citance, answer }) =>
    answer.kind === 'spans' ? sidsOf(paper, answer.spans).map((sid) => ({ citance, sid })) : [],
  );
  const byCitance = Map.groupBy(right, ({ citance }) => citance);
  return new Map([...byCitance].map(([citance, all]) => [citance, new Set(all.map(({ sid }) => sid))]));
}

/** Puts the weights in use and holds them there, so that no retraining goes back to the starter. Gives the version. */
function pin(workspace: Workspace, weights: Weights): string {
  const lineage = lineageOf(workspace);
  addVersion(workspace, lineage, { topics: [] }, { weights, learnt: {} });
  const { active } = inUse(workspace, lineage);
  putInUse(workspace, lineage, { active, held: true });
  return active;
}

/** What was counted must be what was saved: a right sentence for each citance, proposed by the fold's model. */
function checkSaved(workspace: Workspace, topic: LabelledTopic, version: string): void {
  const gold = goldOf(topic);
  for (const { citance, own } of queueOf(workspace, topic.id).filter((item) => gold.has(item.citance.id))) {
    const { answer, shown } = own.judgement ?? {};
    const isRight =
      answer?.kind === 'spans' && sidsOf(topic.paper, answer.spans).every((sid) => gold.get(citance.id)!.has(sid));
    if (!isRight || typeof shown !== 'object' || shown.model !== version) {
      throw new Error(`Citance ${citance.id} of ${topic.id} was not answered as the simulation counted it.`);
    }
  }
}

async function answerFold(
  project: string,
  topics: LabelledTopic[],
  weights: Weights,
  usesGroups: boolean,
): Promise<[string, Effort][]> {
  const version = await inProject(project, (workspace) => pin(workspace, weights));
  const { page, close } = await startCitespan(project, `${project}-profile`);
  const efforts: [string, Effort][] = [];
  try {
    for (const topic of topics) {
      await page.getByRole('searchbox').fill(topic.id);
      await page.locator(`[data-topic="${topic.id}"] [data-row]`).press('Enter');
      efforts.push([topic.id, await answerTopic(page, goldOf(topic), usesGroups)]);
      await page.keyboard.press('ControlOrMeta+1');
    }
  } finally {
    await close();
  }
  await inProject(project, (workspace) => topics.forEach((topic) => checkSaved(workspace, topic, version)));
  return efforts;
}

function totals(efforts: Effort[]): { reads: number[]; read: number; keys: number; reused: number } {
  const reads = efforts.flatMap(({ read }) => [...read.values()].map(({ size }) => size));
  const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  return {
    reads,
    read: sum(reads) / reads.length,
    keys: sum(efforts.map(({ keys }) => keys)) / reads.length,
    reused: sum(efforts.map(({ reused }) => reused)),
  };
}

function linesFor({ name, target }: EffortSet, grouped: Effort[], alone: Effort[]): Line[] {
  const [{ reads, read, keys, reused }, without] = [totals(grouped), totals(alone)];
  return [
    {
      work: `Simulated sentences read up to the first right one, mean of ${reads.length} citances of ${name}`,
      measured: `${read.toFixed(1)} (median ${percentile(reads, 0.5)}), with ${keys.toFixed(2)} keys; ${reused} answers reused`,
      target: String(target),
      met: read <= target,
    },
    {
      work: 'The same without copying or answering together',
      measured: `${without.read.toFixed(1)} (median ${percentile(without.reads, 0.5)}), with ${without.keys.toFixed(2)} keys`,
      target: String(target),
      met: without.read <= target,
    },
  ];
}

/** The folds are dealt over all sets together, since the starter learnt from them together. */
export async function effortBench(sets: EffortSet[], scratch: string): Promise<Line[]> {
  const [grouped, alone] = [join(scratch, 'Grouped.citespan'), join(scratch, 'Alone.citespan')];
  const setOf = new Map<string, EffortSet>();
  const topics = await inProject(
    grouped,
    async (workspace) => {
      for (const set of sets) {
        await importInputs(workspace, [set.path], { signal: workspace.closed, report: () => undefined });
        for (const id of workspace.store.topicIds()) if (!setOf.has(id)) setOf.set(id, set);
      }
      return labelledTopics(workspace.store, { use: 'best' });
    },
    true,
  );
  copyFileSync(grouped, alone);

  const { recipe, env } = await defaultEngine();
  const efforts = { grouped: [] as [string, Effort][], alone: [] as [string, Effort][] };
  for (const fold of foldsByPaper(topics, FOLDS, DEFAULT_SEED)) {
    const training = topics.filter(({ id }) => fold.training.includes(id));
    const test = topics.filter(({ id }) => fold.test.includes(id));
    const weights = trainStage('context', recipe.context, training, env);
    efforts.grouped.push(...(await answerFold(grouped, test, weights, true)));
    efforts.alone.push(...(await answerFold(alone, test, weights, false)));
  }
  return sets.flatMap((set) => {
    const own = (all: [string, Effort][]): Effort[] =>
      all.flatMap(([id, effort]) => (setOf.get(id) === set ? effort : []));
    return linesFor(set, own(efforts.grouped), own(efforts.alone));
  });
}
