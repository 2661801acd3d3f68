import { writeFile } from 'node:fs/promises';
import type { Written } from '../../../app/api/request.ts';
import { runFiles } from '../../../app/formats/scisumm/task1.ts';
import { answerCount, modelFileText, type TrainedModel } from '../../../app/methods/model-file.ts';
import { STAGES } from '../../../app/model/recipe.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Engine } from '../../engine/engine.ts';
import { CORES } from '../../jobs/pool.ts';
import { trainModel, type MethodFlags } from '../engine/chosen-engine.ts';
import { writeIntoFolder, writeOneFile } from '../outputs/write.ts';
import { labelledTopics } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';

/** Few enough for the progress bar to move and the cores to finish together. */
const MOST_TOPICS_PER_TASK = 10;

export interface RunReport extends Written {
  topics: number;
  /** How many got a proposal. */
  citances: number;
  /** How many answers were learnt from. */
  answersUsed: number;
}

/**
 * Writes a proposal for every citance in the workspace. With `useAnswers` its answers retrain the model and steer the
 * proposals for their paper, as in the window, and only the unanswered citances are written.
 */
export async function writeRun(
  workspace: Workspace,
  given: Engine,
  { out, useAnswers = false }: { out: string; useAnswers?: boolean },
  { signal, report }: Job,
): Promise<RunReport> {
  const { store, pool } = workspace;
  const options = { lane: 'batch', signal } as const;
  const topics = labelledTopics(store, { use: 'best' }).map((topic) => ({
    ...topic,
    labels: useAnswers ? topic.labels : [],
    summaries: [],
  }));
  const answered = topics.filter((topic) => answerCount(topic) > 0);
  const engine = { ...given };
  if (answered.length > 0) {
    report({ step: 'Learning from the answers', done: 0, total: topics.length });
    engine.weights = await pool.run('proposals', 'retrain', { engine, topics: answered }, options);
  }

  const size = Math.min(MOST_TOPICS_PER_TASK, Math.ceil(topics.length / CORES));
  const batches = Map.groupBy(topics, (_, index) => Math.floor(index / size)).values();
  let done = 0;
  const proposed = await Promise.all(
    [...batches].map(async (batch) => {
      const runs = await pool.run('proposals', 'propose', { engine, topics: batch }, options);
      report({ step: 'Proposing', done: (done += batch.length), total: topics.length });
      return batch.map((topic, index) => {
        const answers = runs[index]!;
        return { ...topic, citances: topic.citances.filter(({ id }) => answers.has(id)), answers };
      });
    }),
  );
  const { files, warnings } = await writeIntoFolder(
    workspace,
    { path: out, by: 'propose', run: true, signal },
    (draft) => draft.add(runFiles(proposed.flat())),
  );
  return {
    topics: topics.length,
    citances: proposed.flat().reduce((sum, { citances }) => sum + citances.length, 0),
    answersUsed: answered.reduce((sum, topic) => sum + answerCount(topic), 0),
    files,
    warnings,
  };
}

/** Trains every stage on the workspace's answers and summaries, and writes the model file. */
export async function writeModel(
  workspace: Workspace,
  flags: MethodFlags,
  out: string,
  job: Job,
): Promise<TrainedModel & Pick<Written, 'warnings'>> {
  const { result, warnings } = await writeOneFile(workspace, { path: out, by: 'train', ...job }, async (aside) => {
    const model = await trainModel(workspace, flags, STAGES, job);
    if (model.card.works.length === 0) {
      throw new Refusal('bad-input', 'The input has no answers with cited sentences to train on. Add answered topics.');
    }
    await writeFile(aside, modelFileText(model));
    return model;
  });
  return { ...result, warnings };
}
