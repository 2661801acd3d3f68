// Making topics from papers, against the least that reading them can cost.
import { join } from 'node:path';
import { citespan, timed } from './commands.ts';
import { writeInventedArticles } from './invented-articles.ts';
import { atMost, ms, percentile, type Line } from './line.ts';
import { costOf, grows, within } from './scaling.ts';

/** The topics of Training-Set-2018 whose PDFs make the large folder. */
const TOPICS = ['C00-2123', 'C90-2039', 'C98-1097', 'E09-2008', 'J00-3003', 'W04-0213'];

/** Median times of a command and of pdf.js alone, run in turns. */
function inTurns(runs: number, folders: string[], command: (run: number) => string[]): { ours: number; alone: number } {
  const times = Array.from({ length: runs }, (_, run) => ({
    ours: citespan(...command(run)),
    alone: timed(join(import.meta.dirname, 'pdfjs-alone.ts'), ...folders),
  }));
  const median = (which: 'ours' | 'alone'): number =>
    percentile(
      times.map((run) => run[which]),
      0.5,
    );
  return { ours: median('ours'), alone: median('alone') };
}

function against(work: string, { ours, alone }: { ours: number; alone: number }, limit: number): Line {
  const measured = `${(ours / alone).toFixed(2)} times (${ms(ours)}; pdf.js ${ms(alone)})`;
  return { work, measured, target: `${limit.toFixed(1)} times`, met: ours / alone <= limit };
}

export function papersBench(corpus: string, scratch: string): Line[] {
  const pdfsOf = (id: string): string => join(corpus, 'Training-Set-2018', id, 'Documents_PDF');
  const [id, all] = ['W04-0213', TOPICS.map(pdfsOf)];
  const files = ['--id', id, '--reference', join(pdfsOf(id), `${id}.pdf`), '--citing', pdfsOf(id)];
  const topic = inTurns(5, [pdfsOf(id)], (run) => ['add-topic', join(scratch, `topic-${run}.citespan`), ...files]);
  const folder = inTurns(3, all, (run) => ['add-papers', join(scratch, `folder-${run}.citespan`), ...all]);
  return [
    atMost(`\`add-topic\` on the 15 PDFs of ${id}`, topic.ours, 5000),
    against('The same, against pdf.js alone reading their text in one thread', topic, 1.5),
    against('`add-papers` on the PDFs of six topics, against pdf.js alone', folder, 1),
  ];
}

export function articlesBench(_corpus: string, scratch: string): Line[] {
  const adding = (count: number): ReturnType<typeof costOf> => {
    const folder = join(scratch, String(count));
    writeInventedArticles(folder, count);
    return costOf('add-papers', `${folder}.citespan`, folder);
  };
  const [less, more] = [adding(100), adding(1000)];
  return [
    grows('`add-papers` on 1,000 invented JATS articles, against 100', less.time, more.time, 'time'),
    within('Peak memory for those 1,000', more, 1000),
  ];
}
