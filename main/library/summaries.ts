import { z } from 'zod';
import type { Recipe } from '../../app/model/recipe.ts';
import { SUMMARY_FORMATS, SUMMARY_TARGETS, USUAL_WORDS } from '../../app/model/summary.ts';
import { summaryStages, writeSummaries } from '../services/summaries/run.ts';
import { chosenEngine, modelOptions, withInputs } from './chosen-engine.ts';
import { checkUsage, command, wholeNumber } from './command.ts';
import type { Hooks } from './hooks.ts';

const summarizeOptions = modelOptions.extend({
  /** The folder to write `Task2/TOPIC.system.txt` into. */
  out: z.string(),
  /** The id of the summarizer. */
  method: z.string().optional(),
  /** The id of the contextualizer. */
  context: z.string().optional(),
  /** The most words, counted between white space. */
  words: wholeNumber(1).default(USUAL_WORDS),
  /** What `learned` aims at. */
  target: z.enum(SUMMARY_TARGETS).default('human'),
  /** `md` and `html` add the citances. */
  format: z.enum(SUMMARY_FORMATS).default('txt'),
  /** Use the answers in the input, and proposals only for the other citances. */
  useAnswers: z.boolean().default(false),
});
export type SummarizeOptions = z.input<typeof summarizeOptions> & Hooks;

export interface SummarizeResult extends Pick<
  z.output<typeof summarizeOptions>,
  'out' | 'words' | 'target' | 'format'
> {
  topics: number;
  recipe: Partial<Recipe>;
  summaries: { topic: string; file: string; sentences: number; words: number }[];
  answersUsed: number;
}

/** Summarizes each reference paper by what its citances cite. */
export function summarize(options: SummarizeOptions): Promise<SummarizeResult> {
  return command(summarizeOptions, options, (given, call) => {
    const { out, method, words, target, format } = given;
    const chosen = { ...given, summary: method };
    const stages = checkUsage(() => summaryStages(method, format));
    return withInputs(chosen, stages, call, async (workspace) => {
      const engine = await chosenEngine(workspace, chosen, stages, call);
      const { warnings, ...run } = await writeSummaries(workspace, engine, given, call);
      call.warn(warnings);
      const recipe = Object.fromEntries(stages.map((stage) => [stage, engine.recipe[stage]]));
      return { topics: run.summaries.length, out, words, target, format, recipe, ...run };
    });
  });
}
