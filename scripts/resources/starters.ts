import { writeFileSync } from 'node:fs';
import { modelFileText, trainedOn } from '../../app/methods/model-file.ts';
import { trainStage } from '../../app/methods/pipeline.ts';
import { completeRecipe } from '../../app/methods/recipe.ts';
import { describeMethods } from '../../app/methods/registry.ts';
import { trainSummarizer } from '../../app/methods/summaries/train.ts';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { DEFAULT_SEED } from '../../app/model/recipe.ts';
import { starterPath } from '../../main/engine/engine.ts';
import { loadEnv } from '../../main/engine/method-env.ts';
import { readTopics } from '../read-topics.ts';

/** Trains and writes a model for every method that is declared to come with one. */
export async function buildStarters(trainingSet: string): Promise<void> {
  const topics = await readTopics(trainingSet);
  const settings = { seed: DEFAULT_SEED, scheme: SCISUMM_SCHEME };
  for (const { id, stage } of describeMethods().filter(({ starter }) => starter)) {
    const recipe = completeRecipe({ [stage]: { method: id, params: {} } });
    const env = await loadEnv(settings, recipe);
    const weights =
      stage === 'summary' ? trainSummarizer(recipe, topics, env) : trainStage(stage, recipe[stage], topics, env);
    writeFileSync(starterPath(id), modelFileText({ card: { recipe, ...settings, ...trainedOn(topics) }, weights }));
  }
}
