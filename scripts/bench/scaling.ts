// How the time and memory of whole commands grow with their input.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CLI } from './commands.ts';
import { writeInventedProject, writeScisummNetProject, type Size } from './invented-topics.ts';
import { atMost, ms, type Line } from './line.ts';

interface Cost {
  time: number;
  cpu: number;
  /** The most that the process held, in megabytes. */
  memory: number;
}

export function costOf(...args: string[]): Cost {
  const report = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(report)}`, CLI, ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  if (status !== 0) throw new Error(stderr);
  const used = JSON.parse(stderr.trimEnd().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  return {
    time: performance.now() - start,
    cpu: (used.userCPUTime + used.systemCPUTime) / 1000,
    memory: used.maxRSS / 1024,
  };
}

export function within(work: string, { memory }: Cost, megabytes: number): Line {
  return { work, measured: `${memory.toFixed(0)} MB`, target: `${megabytes} MB`, met: memory <= megabytes };
}

export function grows(work: string, less: number, more: number, what: string): Line {
  const measured = `${(more / less).toFixed(1)} times the ${what} (${ms(less)}, ${ms(more)})`;
  return { work, measured, target: '12 times', met: more / less <= 12 };
}

export async function scalingBench(_corpus: string, scratch: string): Promise<Line[]> {
  const proposing = async (size: Size): Promise<Cost> => {
    const name = join(scratch, Object.values(size).join('-'));
    await writeInventedProject(`${name}.citespan`, size);
    return costOf('propose', `${name}.citespan`, '--out', name);
  };
  const usual = { topics: 1, sentences: 220, citances: 19 };
  const [topics40, topics400] = [await proposing({ ...usual, topics: 40 }), await proposing({ ...usual, topics: 400 })];
  const [few, many] = [await proposing({ ...usual, citances: 500 }), await proposing({ ...usual, citances: 5000 })];
  const huge = await proposing({ topics: 1, sentences: 10_000, citances: 5000 });
  return [
    grows('`propose` for 400 invented topics, against 40', topics40.time, topics400.time, 'time'),
    within('Peak memory for those 400', topics400, 600),
    grows('`propose` for 5,000 citances of one invented paper, against 500', few.cpu, many.cpu, 'CPU'),
    within('Peak memory for 10,000 sentences and 5,000 citances', huge, 1500),
  ];
}

export async function largeCorpusBench(corpus: string, scratch: string): Promise<Line[]> {
  const project = join(scratch, 'ScisummNet.citespan');
  const papers = await writeScisummNetProject(project, join(corpus, 'Training-Set-2019', 'Task2'), 20);
  const out = (name: string): string[] => ['--out', join(scratch, name)];
  const dataSet = {
    out: costOf('export', project, '--format', 'dataset', ...out('set')),
    in: costOf('import', join(scratch, 'Back.citespan'), join(scratch, 'set')),
  };
  return [
    within(
      `\`propose\` for the ${papers} papers of ScisummNet, with 20 invented citances each`,
      costOf('propose', project, ...out('run')),
      600,
    ),
    within('`export --format jsonl` of those', costOf('export', project, '--format', 'jsonl', ...out('jsonl')), 400),
    ...Object.entries(dataSet).flatMap(([way, cost]) => [
      atMost(`Those, with their answers, going ${way} as a data set`, cost.time, 20_000),
      within('Peak memory for that', cost, 600),
    ]),
  ];
}
