import type { Command } from 'commander';
import type { TopicReview } from '../../../app/api/papers.ts';
import { addTopic } from '../../services/papers/add-topic.ts';
import { printResult, warnOf } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface Options {
  id: string;
  reference?: string;
  citing?: string[];
  citances?: string;
  title?: string;
  authors?: string;
  year?: string;
  strict?: boolean;
  json?: boolean;
}

function printReview(options: Options, { citing, ...review }: TopicReview): void {
  const found = citing.flatMap(({ citances }) => citances);
  const added = found.filter(({ isNew }) => isNew).length;
  const papers = citing.map(({ file, work, citances }) => ({ file, id: work, citances: citances.length }));
  const lines = [
    `${review.topic}: ${review.title}`,
    [review.authors.join(', '), review.year, `${review.sentences} sentences`].filter(Boolean).join(' · '),
    ...papers.map(({ file, id, citances }) => `${String(citances).padStart(5)}  ${id || file}`),
    `Citances: ${found.length} found, ${added} new.`,
  ];
  printResult(options, { ...review, citances: found.length, added, citing: papers }, lines.join('\n'));
}

export function addPapersCommands(program: Command): void {
  program
    .command('add-topic')
    .description('make a topic from a paper and those that cite it, or add citing papers to a topic')
    .argument('<project>')
    .requiredOption('--id <id>', "the topic's id")
    .option('--reference <file>', 'the cited paper: PDF, JATS, TEI, CL-SciSumm XML or text; needed for a new topic')
    .option('--citing <paths...>', 'citing papers, or folders of them')
    .option('--citances <file>', 'a list of citances, as CSV')
    .option('--title <title>', "the reference paper's title, if it is read wrongly")
    .option('--authors <names>', 'its authors, divided by commas or semicolons')
    .option('--year <year>', 'its year')
    .option('--strict', 'add nothing if any file is unusable or has no citation')
    .option('--json', 'print JSON')
    .action(async (path: string, options: Options, command: Command) => {
      const { id: topic, reference, citing = [], citances, title, authors, year, strict } = options;
      if (!reference && !citances && citing.length === 0)
        command.error('error: give --reference, --citing or --citances');
      const review = await withWorkspace({ path, create: true }, (workspace, job) =>
        addTopic(workspace, { topic, reference, citing, citances, strict, typed: { title, authors, year } }, job),
      );
      warnOf(review.notices);
      printReview(options, review);
    });
}
