import type { Command } from 'commander';
import {
  addPapers,
  addTopic,
  type AddPapersOptions,
  type AddPapersResult,
  type AddTopicResult,
} from '../../library/index.ts';
import { number, runs } from '../runs.ts';

function topicText({ topic, title, authors, year, sentences, citing, citances, added }: AddTopicResult): string {
  return [
    `${topic}: ${title}`,
    [authors.join(', '), year, `${sentences} sentences`].filter(Boolean).join(' · '),
    ...citing.map(({ file, id, citances }) => `${String(citances).padStart(5)}  ${id || file}`),
    `Citances: ${citances} found, ${added} new.`,
  ].join('\n');
}

function folderText({ papers, topics }: AddPapersResult, { dryRun }: AddPapersOptions): string {
  const titles = new Map(papers.map(({ id, title }) => [id, title]));
  const made = topics.filter(({ isNew }) => isNew).length;
  const citances = topics.reduce((sum, { added }) => sum + added, 0);
  return [
    ...topics.flatMap(({ id, citing }) => [
      `${id}: ${titles.get(id)}`,
      ...citing.map((one) => `${String(one.citances).padStart(5)}  ${one.id}`),
    ]),
    `Papers: ${papers.filter(({ files }) => files.length > 0).length} read. Topics: ${made} new, ${topics.length - made} known. Citances: ${citances} new.`,
    ...(topics.length === 0 ? ['Too few of these papers cite each other to make a topic.'] : []),
    ...(dryRun ? ['This was a dry run, so nothing was added.'] : []),
  ].join('\n');
}

export function addPapersCommands(program: Command): void {
  const folder = program
    .command('add-papers')
    .description('find who cites whom among papers, and make or extend a topic for each that is cited')
    .argument('<project>')
    .argument(
      '<paths...>',
      'PDF, JATS, TEI, S2ORC or text, or folders of them; BibTeX, RIS or CSL-JSON for their details',
    )
    .option('--min-citing <n>', 'how many papers must cite one for it to become a topic (default: 1)', number)
    .option('--only <ids...>', 'make or extend only these topics')
    .option('--dry-run', 'only show what would be added')
    .option('--strict', 'add nothing if any file is unusable');
  runs(folder, addPapers, folderText);

  const adding = program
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
    .option('--strict', 'add nothing if any file is unusable or has no citation');
  runs(adding, addTopic, topicText);
}
