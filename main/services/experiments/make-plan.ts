import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { z } from 'zod';
import type { Remarks } from '../../../app/api/experiments.ts';
import { hasGold } from '../../../app/evaluation/cases.ts';
import { checkUnseen, fixedSplit, foldsByPaper } from '../../../app/evaluation/folds.ts';
import type { OutsideRun, Plan } from '../../../app/evaluation/plan.ts';
import { submissionOf } from '../../../app/evaluation/score-run.ts';
import { variantsOf } from '../../../app/evaluation/variants.ts';
import { decodeText } from '../../../app/formats/decode.ts';
import { checkLimit } from '../../../app/formats/limits.ts';
import type { TrainedModel } from '../../../app/methods/model-file.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import type { Design } from '../../../app/model/experiment.ts';
import { choiceSchema, type Recipe } from '../../../app/model/recipe.ts';
import { Refusal, type Notice } from '../../../app/model/refusal.ts';
import { type ResourcePaths, missingResources } from '../../../app/model/resources.ts';
import { SUMMARY_TARGETS } from '../../../app/model/summary.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { someOf } from '../../../app/model/wording.ts';
import { referencesOf } from '../../../app/summaries/lines.ts';
import { readModel } from '../engine/models.ts';
import type { Job, Workspace } from '../workspace.ts';
import { planCorrections } from './plan-corrections.ts';
import { readTopics, type TopicSet } from './read-topics.ts';
import { readRun } from './score.ts';

/** A design, with the files that it draws on. */
export interface Experiment extends Design, ResourcePaths {
  /** Where the topics came from. */
  inputs: string[];
  test?: string[];
  runs?: string[];
  recipe?: string;
  model?: string;
}

export const isFixed = ({ test, holdOut }: Experiment): boolean => test !== undefined || holdOut.length > 0;

const stageSchema = z.union([z.string().transform((method) => ({ method, params: {} })), choiceSchema.strict()]);
const recipeFileSchema = z.strictObject({ context: stageSchema, facets: stageSchema, summary: stageSchema }).partial();

function readRecipe(path: string): Partial<Recipe> {
  const refusal = (cause: string): Refusal =>
    new Refusal(
      'bad-input',
      `${path}: ${cause}. A recipe reads {"context": {"method": "bm25", "params": {"top": 3}}}.`,
    );
  const file = statSync(path);
  if (file.isDirectory()) throw refusal('this is a folder');
  checkLimit(path, 'textBytes', file.size);
  const { text } = decodeText(readFileSync(path));
  try {
    return recipeFileSchema.parse(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw refusal(`it is not JSON (${(error as Error).message})`);
    const { path: place, message } = error.issues[0]!;
    throw refusal(`it is not a recipe (${[...place, message].join(': ')})`);
  }
}

/** A model's summarizer is scored only where it is asked for. */
function baseRecipe(experiment: Experiment, model: TrainedModel | null): Partial<Recipe> {
  const { summary, ...proposing } = model?.card.recipe ?? {};
  const asked = summary && experiment.methods.includes(summary.method);
  return { ...proposing, ...(asked && { summary }), ...(experiment.recipe && readRecipe(experiment.recipe)) };
}

function foldsOf({ folds, seeds }: Design, topics: LabelledTopic[], test: LabelledTopic[] | null): Plan['folds'] {
  return seeds.flatMap((seed) =>
    (test ? [fixedSplit(topics, test)] : foldsByPaper(topics, folds, seed)).map((fold) => ({ ...fold, seed })),
  );
}

/** The topics to train on, and those to score unless there are folds. */
async function splitTopics(
  { topics }: TopicSet,
  { inputs, test, holdOut }: Experiment,
  job: Job,
): Promise<{ training: LabelledTopic[]; tested?: LabelledTopic[]; notices: Notice[] }> {
  if (test) {
    const { topics: tested, notices } = await readTopics(test, job);
    return { training: topics, tested, notices };
  }
  if (holdOut.length === 0) return { training: topics, notices: [] };
  const unknown = holdOut.filter((wanted) => !topics.some(({ id }) => id === wanted));
  if (unknown.length > 0) {
    const cure = `Choose among ${someOf(topics.map(({ id }) => id))}.`;
    throw new Refusal('bad-input', `${inputs.join(', ')}: there is no topic ${someOf(unknown)} to hold out. ${cure}`);
  }
  const isHeld = ({ id }: LabelledTopic): boolean => holdOut.includes(id);
  return { training: topics.filter((topic) => !isHeld(topic)), tested: topics.filter(isHeld), notices: [] };
}

async function readRuns(
  workspace: Workspace,
  paths: readonly string[],
  { topics, scheme }: TopicSet,
  remarks: Remarks,
  job: Job,
): Promise<OutsideRun[]> {
  const runs: OutsideRun[] = [];
  const names = paths.map((path) => basename(resolve(path)));
  for (const [index, path] of paths.entries()) {
    const { notices, warnings, ...run } = await readRun(workspace, path, { ...submissionOf(topics), scheme }, job);
    remarks.notices.push(...notices);
    remarks.warnings.push(...warnings);
    const name = names[index]!;
    runs.push({ ...run, name: `run ${names.indexOf(name) === names.lastIndexOf(name) ? name : path}` });
  }
  return runs;
}

/** Refuses what cannot be trained, and says what will be missing. */
function checkTraining({ topics, folds, variants, weights }: Plan, experiment: Experiment): string[] {
  const { folds: asked, seeds } = experiment;
  const answered = new Set(topics.filter(hasGold).map(({ id }) => id));
  const count = folds.length / seeds.length;
  if (folds.every(({ training }) => training.some((id) => answered.has(id)))) {
    return !isFixed(experiment) && count < asked
      ? [`There are only ${count} papers, so there are ${count} folds.`]
      : [];
  }
  const untrained = variants.context.find(
    ({ choice: { method } }) => methodOf('context', method).training && !(method in weights),
  );
  if (!untrained) return ['No other answered topic is there to train on, so some facet scores are left out.'];
  throw new Refusal(
    'bad-input',
    `${untrained.name} must be trained on other papers than those it is scored on, and there are none with answers. Add answered topics, or choose a method that needs no training, such as bm25.`,
  );
}

/** Decides all that an experiment will do, and refuses one whose scores would come from a model that saw a test paper. */
export async function makePlan(
  workspace: Workspace,
  data: TopicSet,
  experiment: Experiment,
  job: Job,
): Promise<Remarks & { plan: Plan }> {
  const model = experiment.model === undefined ? null : readModel(experiment.model);
  const base = baseRecipe(experiment, model);
  const { training, tested, notices } = await splitTopics(data, experiment, job);
  const remarks: Remarks = { notices, warnings: [] };
  const scored = tested ?? training;
  const runs = await readRuns(workspace, experiment.runs ?? [], { ...data, topics: scored }, remarks, job);
  const variants = variantsOf(
    experiment,
    base,
    runs.some(({ summaries }) => summaries.length > 0),
  );

  const wanted = experiment.targets.length > 0 ? [...new Set(experiment.targets)] : SUMMARY_TARGETS;
  const hasReferences = (topic: LabelledTopic, among = wanted): boolean =>
    variants.summary.length > 0 && among.some((target) => referencesOf(topic, target).length > 0);
  const targets = wanted.filter((target) => scored.some((topic) => hasReferences(topic, [target])));
  const usable = (topics: LabelledTopic[]): LabelledTopic[] =>
    topics.filter((topic) => hasGold(topic) || hasReferences(topic));
  const where = (experiment.test ?? experiment.inputs).join(', ');
  if (variants.summary.length > 0 && targets.length === 0) {
    const lack = `${where}: no topic has a summary to score against (${wanted.join(', ')}).`;
    if (!base.summary) throw new Refusal('bad-input', `${lack} Add some, or leave out the summarizers.`);
    remarks.warnings.push(lack);
    variants.summary = [];
  }
  if (usable(scored).length === 0) {
    const cure = 'Answer some citances, or give the gold files as well.';
    throw new Refusal('bad-input', `${where}: no citance has an answer to score against. ${cure}`);
  }

  const [topics, test] = [usable(training), tested ? usable(tested) : null];
  const folds = foldsOf(experiment, topics, test);
  if (model) checkUnseen(experiment.model!, model.card, test ?? topics);
  if (model) remarks.warnings.push(...missingResources(model.card, experiment));
  const { replay, curve, words } = experiment;
  const weights = model?.weights ?? {};
  const plan = { topics: [...topics, ...(test ?? [])], folds, variants, weights, runs, targets, replay, curve, words };
  remarks.warnings.push(...checkTraining(plan, experiment));
  if (!experiment.corrections) return { ...remarks, plan };
  return { ...remarks, plan: { ...plan, corrections: planCorrections(plan, model, experiment.test !== undefined) } };
}
