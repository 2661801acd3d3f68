import { Option, type Command } from 'commander';
import { modeSchema } from '../../../app/model/answer.ts';
import {
  agreement,
  merge,
  secondLook,
  share,
  type AgreementResult,
  type MergeOptions,
  type MergeReport,
  type SecondLookResult,
  type ShareOptions,
  type ShareReport,
} from '../../library/index.ts';
import { number, runs } from '../runs.ts';

function shareText({ batch, topics, citances, pdfs }: ShareReport, { out }: ShareOptions): string {
  const what = batch ? `a batch${batch.for ? ` for ${batch.for}` : ''} in ${batch.mode} mode` : 'a snapshot';
  return `Wrote ${what} to ${out}. Topics: ${topics}, citances: ${citances}, PDFs: ${pdfs}.`;
}

function mergeText(report: MergeReport, { dryRun }: MergeOptions): string {
  if (report.rows === 0) return 'Nothing to add: the project holds all of this already.';
  const { topics, citances, pdfs, rulings } = report;
  const counts = Object.entries({ topics, citances, PDFs: pdfs, rulings }).filter(([, count]) => count > 0);
  const lines = [
    ...counts.map(([name, count]) => `${name}: ${count}`),
    ...report.annotators.map(({ name, added, changed }) => `answers by ${name}: ${added} new, ${changed} changed`),
    ...report.settings.map((setting) => `another version of the ${setting}`),
  ];
  const listed = lines.length > 0 ? lines : ['history and settings, but no new answer'];
  return [dryRun ? 'A merge would add' : 'Added', ...listed].join('\n  ');
}

function aligned(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]!.length), 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

function agreementText({ pairs, tables, note }: AgreementResult): string {
  const laidOut = tables.map(({ title, rows, notes }) => [title, ...aligned(rows), ...notes].join('\n  '));
  return [`Pairs of answers compared: ${pairs}`, ...laidOut, note].join('\n\n');
}

function secondLookText({ answers, of }: SecondLookResult): string {
  if (of === 0) return 'There is no answer without a ruling.';
  const listed = answers.map(({ topic, number, annotator, sids, reasons }) =>
    [`${topic}, citance ${number}, by ${annotator}: ${sids.join(', ') || 'no sentence'}`, ...reasons].join('\n  '),
  );
  return [`${answers.length} of ${of} answers, the most doubtful first. These are cues, not verdicts.`, ...listed].join(
    '\n\n',
  );
}

export function addTeamCommands(program: Command): void {
  const sharing = program
    .command('share')
    .description('write a snapshot to send, or a batch for an annotator')
    .argument('<project>')
    .requiredOption('--out <file>', 'the file to write; name it NAME.citespan')
    .option('--for <name>', 'the annotator whose batch this is')
    .option('--topics <id...>', "the batch's topics (default: all)")
    .addOption(new Option('--mode <mode>', 'how the batch is annotated').choices(modeSchema.options))
    .option('--no-pdfs', 'leave the PDFs out');
  runs(sharing, share, shareText);

  const merging = program
    .command('merge')
    .description("add other people's work")
    .argument('<project>')
    .argument('<files...>', 'batches, snapshots or projects')
    .option('--dry-run', 'only show what would be added');
  runs(merging, merge, mergeText);

  const measuring = program
    .command('agreement')
    .description('measure how far annotators agree')
    .argument('<inputs...>', 'a project, topic folders, or annotation files with or without their papers');
  runs(measuring, agreement, agreementText);

  const doubting = program
    .command('second-look')
    .description('list the answers that most deserve a second look')
    .argument('<inputs...>', 'projects, topic folders or data sets')
    .option('--top <number>', 'how many to list (default: a tenth)', number);
  runs(doubting, secondLook, secondLookText);
}
