import { writeFileSync } from 'node:fs';
import { modelFileText, trainedOn } from '../../app/methods/model-file.ts';
import { trainStage } from '../../app/methods/pipeline.ts';
import { completeRecipe } from '../../app/methods/recipe.ts';
import { describeMethods, methodOf } from '../../app/methods/registry.ts';
import { trainSummarizer } from '../../app/methods/summaries/train.ts';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { DEFAULT_SEED } from '../../app/model/recipe.ts';
import { starterPath } from '../../main/engine/engine.ts';
import { loadEnv } from '../../main/engine/method-env.ts';
import { readTopics } from '../read-topics.ts';

/**
 * Trains and writes every model that a method is declared to come with. Only the default ranker can tell fields apart,
 * so only it learns from the biomedical papers too, which have neither facets nor summaries.
 */
export async function buildStarters(trainingSet: string, biomedicalSet: string): Promise<void> {
  const [linguistics, biomedical] = [await readTopics(trainingSet), await readTopics(biomedicalSet)];
  const settings = { seed: DEFAULT_SEED, scheme: SCISUMM_SCHEME };
  for (const { id, stage, isDefault } of describeMethods().filter(({ starter }) => starter)) {
    if (methodOf(stage, id).training!.startsAs) continue;
    const topics = stage === 'context' && isDefault ? [...linguistics, ...biomedical] : linguistics;
    const starters = { [id]: { trainedWith: {} }, ...methodOf(stage, id).training!.otherStarters };
    for (const [name, { trainedWith }] of Object.entries(starters)) {
      const recipe = completeRecipe({ [stage]: { method: id, params: trainedWith } });
      const env = await loadEnv(settings, recipe);
      const weights =
        stage === 'summary' ? trainSummarizer(recipe, topics, env) : trainStage(stage, recipe[stage], topics, env);
      const card = { recipe, ...settings, ...trainedOn(topics) };
      writeFileSync(starterPath(name), modelFileText({ card, weights }));
    }
  }
}
