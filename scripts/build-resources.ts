// Rebuilds what resources/ holds. Every step is seeded and runs on one thread, so it writes the same bytes each time.
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { failureOf } from '../app/model/refusal.ts';
import { buildExamplePdfs } from './resources/example-pdfs.ts';
import { buildStarters } from './resources/starters.ts';
import { buildVectors } from './resources/vectors.ts';
import { buildWordNet } from './resources/wordnet.ts';

/** In this order, because the models are trained with the lexicon and the vectors. */
const STEPS: Record<string, (corpus: string, biomedical: string) => void | Promise<void>> = {
  wordnet: buildWordNet,
  vectors: (corpus) => buildVectors(join(corpus, 'Training-Set-2019', 'Task2')),
  models: (corpus, biomedical) => buildStarters(join(corpus, 'Training-Set-2018'), biomedical),
  example: buildExamplePdfs,
};

const command = new Command('build-resources')
  .argument('<corpus>', 'the CL-SciSumm folder that holds Training-Set-2018 and Training-Set-2019')
  .argument('<biomedical>', "Citation-Integrity's development papers, as topic folders")
  .addOption(new Option('--only <step...>', 'leave the rest as it is').choices(Object.keys(STEPS)))
  .action(async (corpus: string, biomedical: string, { only }: { only?: string[] }) => {
    for (const [name, build] of Object.entries(STEPS).filter(([step]) => only?.includes(step) ?? true)) {
      console.error(`Building resources/${name}`);
      await build(corpus, biomedical);
    }
  });

await command.parseAsync().catch((error: unknown) => command.error(failureOf(error).message));
