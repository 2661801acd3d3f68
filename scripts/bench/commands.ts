// Whole commands of the built command line, from start to exit.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { registry } from '../../app/methods/registry.ts';
import { packageRoot } from '../../main/locations.ts';
import { atMost, ms, percentile, type Line } from './line.ts';

export const CLI = join(packageRoot, 'scripts', 'citespan.js');
const PDF_RUNS = 5;

function timed(script: string, ...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, [script, ...args], { stdio: 'pipe', maxBuffer: 2 ** 28 });
  return performance.now() - start;
}

const citespan = (...args: string[]): number => timed(CLI, ...args);

export function papersBench(corpus: string, scratch: string): Line[] {
  const id = 'W04-0213';
  const pdfs = join(corpus, 'Training-Set-2018', id, 'Documents_PDF');
  const files = ['--id', id, '--reference', join(pdfs, `${id}.pdf`), '--citing', pdfs];
  const runs = Array.from({ length: PDF_RUNS }, (_, run) => ({
    ours: citespan('add-topic', join(scratch, `${run}.citespan`), ...files),
    alone: timed(join(import.meta.dirname, 'pdfjs-alone.ts'), pdfs),
  }));
  const median = (which: 'ours' | 'alone'): number =>
    percentile(
      runs.map((run) => run[which]),
      0.5,
    );
  const ratio = median('ours') / median('alone');
  return [
    atMost(`\`add-topic\` on the 15 PDFs of ${id}`, median('ours'), 5000),
    {
      work: 'The same, against pdf.js alone reading their text in one thread',
      measured: `${ratio.toFixed(2)} times (pdf.js ${ms(median('alone'))})`,
      target: '1.5 times',
      met: ratio <= 1.5,
    },
  ];
}

export function experimentsBench(corpus: string): Line[] {
  const experiment = (...methods: string[]): number =>
    citespan('experiment', join(corpus, 'Training-Set-2018'), '--replay', '--method', ...methods);
  const all = registry.context.map(({ id }) => id);
  return [
    atMost('`experiment --replay` in 10 folds, `listwise`', experiment('listwise'), 30_000),
    atMost(`The same for all ${all.length} contextualizers`, experiment(...all), 600_000),
  ];
}

export function vectorsBench(corpus: string, scratch: string): Line[] {
  const time = citespan(
    'vectors',
    'train',
    join(corpus, 'Training-Set-2019', 'Task2'),
    '--out',
    join(scratch, 'v.bin'),
  );
  return [atMost('`vectors train` on the ScisummNet text', time, 90_000)];
}
