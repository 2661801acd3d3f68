// Measures the speed targets, and prints the table of docs/performance.md.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { importInputs } from '../../main/services/import/import-inputs.ts';
import { Workspace } from '../../main/services/workspace.ts';
import { annotatingBench } from './annotating.ts';
import { experimentsBench, vectorsBench } from './commands.ts';
import { effortBench } from './effort.ts';
import { engineBench } from './engine.ts';
import type { Line } from './line.ts';
import { articlesBench, papersBench } from './papers.ts';
import { largeCorpusBench, scalingBench } from './scaling.ts';
import { secondLookBench } from './second-look.ts';
import { startBench } from './start.ts';
import { summariesBench } from './summaries.ts';

type Bench = (corpus: string, scratch: string) => Line[] | Promise<Line[]>;

/** Runs a benchmark on a new project of the 40 topics. */
function onProject(bench: (project: string, scratch: string) => Promise<Line[]>): Bench {
  return async (corpus, scratch) => {
    const workspace = new Workspace({ path: join(scratch, 'Corpus.citespan'), create: true });
    const job = { signal: workspace.closed, report: () => undefined };
    await importInputs(workspace, [join(corpus, 'Training-Set-2018')], job).finally(() => workspace.close());
    return bench(workspace.store.path, scratch);
  };
}

const BENCHES: Record<string, Bench> = {
  engine: engineBench,
  scaling: scalingBench,
  'large-corpus': largeCorpusBench,
  annotating: onProject(annotatingBench),
  effort: (corpus, scratch) =>
    effortBench(
      [
        { name: 'Training-Set-2018', path: join(corpus, 'Training-Set-2018'), target: 13.5 },
        ...(biomedical ? [{ name: 'the biomedical papers', path: biomedical, target: 10 }] : []),
      ],
      scratch,
    ),
  'second-look': (corpus) =>
    secondLookBench({
      '`Training-Set-2018`': join(corpus, 'Training-Set-2018'),
      ...(biomedical && { 'the biomedical papers': biomedical }),
    }),
  summaries: onProject(summariesBench),
  start: onProject(startBench),
  papers: papersBench,
  articles: articlesBench,
  experiments: experimentsBench,
  vectors: vectorsBench,
};

async function inScratch(bench: Bench, corpus: string): Promise<Line[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'citespan-bench-'));
  process.env.CITESPAN_SNAPSHOTS = join(scratch, 'snapshots');
  try {
    return await bench(corpus, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

const names = Object.keys(BENCHES);
const command = new Command('npm run bench --')
  .argument('<corpus>', "the folder of CL-SciSumm's sets, with Training-Set-2018 and Training-Set-2019")
  .option('--biomedical <folder>', 'the second corpus, as topic folders')
  .addOption(new Option('--only <parts...>').choices(names).default(names))
  .parse();
const corpus = command.args[0]!;
const { biomedical } = command.opts<{ biomedical?: string }>();
if (!existsSync(join(corpus, 'Training-Set-2018'))) command.error(`${corpus}: it holds no Training-Set-2018.`);

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log('| Work | Measured | Target | |\n| --- | --- | --- | --- |');
for (const name of command.opts<{ only: string[] }>().only) {
  for (const { work, measured, target, met } of await inScratch(BENCHES[name]!, corpus)) {
    console.log(`| ${work} | ${measured} | ${target} | ${met ? 'met' : '**missed**'} |`);
  }
}
