// Rebuilds docs/results.md, the recorded scores and the README's table. Every experiment is seeded, so the same corpora
// give the same bytes.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { format, resolveConfig } from 'prettier';
import { failureOf } from '../app/model/refusal.ts';
import { facetTables } from './results/cohan-facets.ts';
import { figure4, table3, table5 } from './results/cohan-spans.ts';
import { corrections } from './results/corrections.ts';
import { INTRODUCTION, tenFolds, twoFields } from './results/default-methods.ts';
import { klampflTables } from './results/klampfl.ts';
import { Lab, SETS } from './results/lab.ts';
import { measureRecorded, RECORDED_PATH, withReadmeTable } from './results/recorded.ts';
import { foldSummaries, paperSummaries } from './results/summaries.ts';

const PAGE = join(import.meta.dirname, '..', 'docs', 'results.md');
const README = join(import.meta.dirname, '..', 'README.md');

const SECTIONS: Record<string, (lab: Lab) => Promise<string>> = {
  twoFields,
  corrections,
  tenFolds,
  foldSummaries,
  table3,
  table5,
  figure4,
  facetTables,
  paperSummaries,
  klampflTables,
};

interface Options {
  only?: string[];
  generalVectors?: string;
}

async function writeFormatted(filepath: string, text: string): Promise<void> {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

async function build(corpus: string, biomedical: string, { only, generalVectors }: Options): Promise<void> {
  const missing = Object.values(SETS).filter((set) => !existsSync(join(corpus, set)));
  if (missing.length > 0) command.error(`${corpus}: it lacks ${missing.join(', ')}. Give CL-SciSumm's data folder.`);
  const lab = new Lab({ corpus, biomedical, generalVectors });
  try {
    if (!only) {
      console.error("Measuring the README's figures");
      const recorded = await measureRecorded(lab);
      await writeFormatted(RECORDED_PATH, JSON.stringify(recorded));
      await writeFormatted(README, withReadmeTable(readFileSync(README, 'utf8'), recorded));
    }
    const sections = only ? [] : [INTRODUCTION];
    for (const name of only ?? Object.keys(SECTIONS)) {
      console.error(`Measuring ${name}`);
      sections.push(await SECTIONS[name]!(lab));
    }
    const page = await format(sections.join('\n\n'), { parser: 'markdown' });
    if (only) console.log(page);
    else writeFileSync(PAGE, page);
  } finally {
    await lab.close();
  }
}

const command: Command = new Command('build-results')
  .argument('<corpus>', `the CL-SciSumm folder that holds ${Object.values(SETS).join(', ')}`)
  .argument('<biomedical>', "Citation-Integrity's development papers, as topic folders")
  .option('--general-vectors <file>', 'word vectors of general text, for the rows that stand beside WE-wiki')
  .addOption(
    new Option('--only <section...>', 'print these, and leave the page as it is').choices(Object.keys(SECTIONS)),
  )
  .action(build);

await command.parseAsync().catch((error: unknown) => command.error(failureOf(error).message));
