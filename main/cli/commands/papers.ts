import type { Command } from 'commander';
import { addTopic, type AddTopicResult } from '../../library/index.ts';
import { runs } from '../runs.ts';

function topicText({ topic, title, authors, year, sentences, citing, citances, added }: AddTopicResult): string {
  return [
    `${topic}: ${title}`,
    [authors.join(', '), year, `${sentences} sentences`].filter(Boolean).join(' · '),
    ...citing.map(({ file, id, citances }) => `${String(citances).padStart(5)}  ${id || file}`),
    `Citances: ${citances} found, ${added} new.`,
  ].join('\n');
}

export function addPapersCommands(program: Command): void {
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
