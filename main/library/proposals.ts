import { writeFile } from 'node:fs/promises';
import { z } from 'zod';
import type { KeptRunReport } from '../../app/api/proposals.ts';
import type { Written } from '../../app/api/request.ts';
import { modelFileText, type TrainedModel } from '../../app/methods/model-file.ts';
import { PROPOSAL_STAGES } from '../../app/methods/pipeline.ts';
import { describeMethods } from '../../app/methods/registry.ts';
import { USUAL_DEPTH, type RankedLine } from '../../app/model/ranked-line.ts';
import { STAGES, type MethodInfo, type Recipe } from '../../app/model/recipe.ts';
import { Refusal } from '../../app/model/refusal.ts';
import { writeOneFile } from '../services/outputs/write.ts';
import { keepRun } from '../services/proposals/kept-runs.ts';
import { proposeForAll } from '../services/proposals/run.ts';
import { writeRun } from '../services/proposals/write-run.ts';
import { chosenEngine, methodOptions, modelOptions, trainChosen, withInputs } from './chosen-engine.ts';
import { command, wholeNumber, projectOptions } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

const proposeOptions = modelOptions.extend({
  /** The id of the contextualizer. */
  method: z.string().optional(),
  /** The folder to write into. Without it nothing is written, and the result has `proposals`. */
  out: z.string().optional(),
  /** `Task1/TOPIC.csv` for the official scorer, or `proposals.jsonl` with rankings. */
  format: z.enum(['csv', 'jsonl']).default('csv'),
  /** How many sentences a ranking lists. */
  depth: wholeNumber(1).default(USUAL_DEPTH),
  /** Learn from the answered citances, and propose only for the others. */
  useAnswers: z.boolean().default(false),
});
export type ProposeOptions = z.input<typeof proposeOptions> & Hooks;

export interface ProposeResult extends Written {
  topics: number;
  /** How many got a proposal. */
  citances: number;
  /** How many answers were learnt from. */
  answersUsed: number;
  recipe: Pick<Recipe, 'context' | 'facets'>;
  out?: string;
  proposals?: RankedLine[];
}

/** Proposes cited sentences and a facet for every citance, and returns them as the lines of `proposals.jsonl`. */
export function propose(
  options: ProposeOptions & { out?: undefined },
): Promise<ProposeResult & { proposals: RankedLine[] }>;
/** Proposes cited sentences and a facet for every citance, and writes them into `out`. */
export function propose(options: ProposeOptions): Promise<ProposeResult>;
export function propose(options: ProposeOptions): Promise<ProposeResult> {
  return command(proposeOptions, options, ({ out, format, ...given }, call) => {
    const chosen = { ...given, context: given.method };
    return withInputs(chosen, PROPOSAL_STAGES, call, async (workspace) => {
      const engine = await chosenEngine(workspace, chosen, PROPOSAL_STAGES, call);
      const { answersUsed, topics } = await proposeForAll(workspace, engine, given, call);
      const { context, facets } = engine.recipe;
      const about = { topics: workspace.store.topicIds().length, answersUsed, recipe: { context, facets } };
      if (out !== undefined) {
        const written = await writeRun(workspace, topics, { out, format }, call);
        call.warn(written.warnings);
        return { ...about, ...written, out };
      }
      const proposals: RankedLine[] = [];
      for await (const run of topics) for (const { line } of run.proposals) proposals.push(line);
      return { ...about, citances: proposals.length, files: [], warnings: [], proposals };
    });
  });
}

const importProposalsOptions = projectOptions.extend({
  /** A file of rankings, or `Task1` as a folder or a ZIP. */
  run: z.string(),
  /** What to keep it as. A run of that name is replaced. */
  name: z.string().trim().min(1, 'Give the run a name.'),
});
export type ImportProposalsOptions = z.input<typeof importProposalsOptions> & Hooks;

/** Keeps another model's run in a project, where it then drives the proposals. It adds no answer and no annotator. */
export function importProposals(options: ImportProposalsOptions): Promise<KeptRunReport> {
  return command(importProposalsOptions, options, async ({ project, run, name }, call) => {
    const report = await withWorkspace({ path: project }, (workspace) => keepRun(workspace, { path: run, name }, call));
    call.notify(report.notices);
    call.warn(report.warnings);
    return report;
  });
}

const trainOptions = methodOptions.extend({
  /** The model file to write. */
  out: z.string(),
  /** The id of the contextualizer. */
  method: z.string().optional(),
  /** The id of the summarizer. */
  summary: z.string().optional(),
});
export type TrainOptions = z.input<typeof trainOptions> & Hooks;
export type TrainResult = TrainedModel['card'] & { out: string; trained: string[]; topics: number };

/** Trains a model, from zero, on the inputs' answers and summaries. */
export function train(options: TrainOptions): Promise<TrainResult> {
  return command(trainOptions, options, ({ out, ...given }, call) => {
    const chosen = { ...given, context: given.method };
    return withInputs(chosen, STAGES, call, async (workspace) => {
      const destination = { path: out, by: 'train', signal: call.signal };
      const { result, warnings } = await writeOneFile(workspace, destination, async (aside) => {
        const model = await trainChosen(workspace, chosen, STAGES, call);
        if (model.card.works.length === 0) {
          const lack = 'The input has no answers with cited sentences to train on. Add answered topics.';
          throw new Refusal('bad-input', lack);
        }
        await writeFile(aside, modelFileText(model));
        return model;
      });
      call.warn(warnings);
      return { out, trained: Object.keys(result.weights), topics: result.card.works.length, ...result.card };
    });
  });
}

/** Lists every method with its source and parameters. */
export function methods(options?: Hooks): Promise<MethodInfo[]> {
  return command(z.strictObject({}), options, describeMethods);
}
