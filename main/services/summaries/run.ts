import { exportSummary } from '../../../app/formats/summaries/export-summary.ts';
import { answerCount } from '../../../app/methods/model-file.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import { nearestTarget, type LearnedModel } from '../../../app/methods/summaries/learned.ts';
import { toFileName } from '../../../app/model/file-name.ts';
import type { Stage } from '../../../app/model/recipe.ts';
import { type SummaryFormat, type SummaryTarget } from '../../../app/model/summary.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { countWords, linesText } from '../../../app/summaries/lines.ts';
import type { Engine } from '../../engine/engine.ts';
import { writeIntoFolder } from '../outputs/write.ts';
import { labelledTopics } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';
import { generatedOrigin } from './origin.ts';

export interface SummaryOptions {
  out: string;
  words: number;
  target: SummaryTarget;
  format: SummaryFormat;
  useAnswers?: boolean;
}

export interface SummaryRun {
  summaries: { topic: string; file: string; sentences: number; words: number }[];
  /** How many answers were used. */
  answersUsed: number;
  warnings: string[];
}

/** The stages that must run. A page shows the citances behind each sentence, whether or not the method read them. */
export function summaryStages(method: string | undefined, format: SummaryFormat): Stage[] {
  const linked = format !== 'txt' || method === undefined || methodOf('summary', method).readsLinks;
  return linked ? ['summary', 'context', 'facets'] : ['summary'];
}

function targetWarnings({ recipe, weights }: Engine, target: SummaryTarget): string[] {
  const model = recipe.summary.method === 'learned' && (weights.learned as LearnedModel | undefined);
  const nearest = model ? nearestTarget(model, target) : target;
  return nearest === target ? [] : [`The model has learnt from no ${target} summaries, so it aims at the ${nearest}.`];
}

const hasOpenCitances = ({ citances, labels }: LabelledTopic): boolean =>
  new Set(labels.map(({ citance }) => citance)).size < citances.length;

/**
 * Writes a summary of every topic in the workspace. With `useAnswers` its answers stand in for proposals and, as in the
 * window, teach the model that proposes for the other citances.
 */
export async function writeSummaries(
  workspace: Workspace,
  given: Engine,
  { out, words, target, format, useAnswers }: SummaryOptions,
  { signal, report }: Job,
): Promise<SummaryRun> {
  const { store, pool } = workspace;
  const options = { lane: 'batch', signal } as const;
  const { method } = given.recipe.summary;
  const linked = summaryStages(method, format).includes('context');
  const topics = labelledTopics(store, { use: 'best' }).map((topic) => ({
    ...topic,
    labels: useAnswers && linked ? topic.labels : [],
    summaries: [],
  }));
  const answered = topics.filter((topic) => answerCount(topic) > 0);
  const engine = { ...given };
  if (answered.length > 0 && topics.some(hasOpenCitances)) {
    report({ step: 'Learning from the answers', done: 0, total: topics.length });
    engine.weights = await pool.run('proposals', 'retrain', { engine, topics: answered }, options);
  }

  let done = 0;
  const made = await Promise.all(
    topics.map(async (topic) => {
      const work = { engine, topic, words, target, linked };
      const { lines, links } = await pool.run('summaries', 'summarizeTopic', work, options);
      report({ step: 'Summarizing', done: ++done, total: topics.length });
      const page = {
        paper: topic.paper,
        scheme: engine.env.scheme,
        lines,
        links,
        origin: generatedOrigin(method, links),
      };
      const file = `Task2/${toFileName(topic.id)}.system.${format}`;
      const summary = { topic: topic.id, file, sentences: lines.length, words: countWords(linesText(lines)) };
      return { summary, content: exportSummary(page, format) };
    }),
  );
  const written = await writeIntoFolder(workspace, { path: out, by: 'summarize', signal }, (draft) =>
    draft.add(new Map(made.map(({ summary, content }) => [summary.file, content]))),
  );

  const summaries = made.map(({ summary }) => summary);
  const empty = summaries.filter(({ sentences }) => sentences === 0);
  return {
    summaries,
    answersUsed: answered.reduce((sum, topic) => sum + answerCount(topic), 0),
    warnings: [
      ...written.warnings,
      ...targetWarnings(engine, target),
      ...empty.map(
        ({ topic }) => `${topic}: no sentence fits the word limit, so its summary is empty. Allow more words.`,
      ),
    ],
  };
}
