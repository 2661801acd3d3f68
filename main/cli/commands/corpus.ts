import { Option, type Command } from 'commander';
import { EXPORT_FORMATS, EXPORT_LABELS, type Counts } from '../../../app/api/corpus.ts';
import { basesText } from '../../../app/reports/bases-text.ts';
import {
  exportFrom,
  importInto,
  status,
  undoImport,
  type ExportReport,
  type ImportResult,
} from '../../library/index.ts';
import { countLines, runs } from '../runs.ts';

function importText(result: ImportResult): string {
  const counts = Object.entries(result.added).map(
    ([name, added]) => [name, `${result[name as keyof Counts]} (${added} new)`] as const,
  );
  return countLines(Object.fromEntries(counts)).join('\n');
}

function exportText({ topics, answers, files, open, bases }: ExportReport): string {
  return [
    ...countLines({ topics, answers, files: files.length, ...(open.length > 0 && { open: open.length }) }),
    ...[basesText(bases)].filter(Boolean),
    ...open.map(({ topic, number, citing, reason }) => `  ${topic}, citance ${number} (${citing}): ${reason}`),
  ].join('\n');
}

export function addCorpusCommands(program: Command): void {
  const importing = program
    .command('import')
    .description('add topics and answers to a project, which is created if it is missing')
    .argument('<project>')
    .argument('<inputs...>', 'topic folders, folders or ZIPs of them, data sets, annotation files, project files')
    .option('--strict', 'fail, and take nothing, if any file or record is unusable')
    .option('--annotator <name>', 'whose the answers are that name nobody')
    .option('--papers <path...>', 'the papers of a data set or release that was published without their text')
    .option('--dry-run', 'only show what would be added');
  runs(importing, importInto, importText);

  const undoing = program
    .command('undo-import')
    .description('take back the last import or merge')
    .argument('<project>');
  runs(undoing, undoImport, ({ kind, files, removed }) =>
    [`Took back the ${kind} of ${files.join(', ')}.`, ...countLines({ ...removed })].join('\n'),
  );

  const exporting = program
    .command('export')
    .description("write a project's answers for the official scorer, as a corpus or a data set, or in full")
    .argument('<project>')
    .requiredOption('--out <dir>', 'the folder to write into')
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).makeOptionMandatory())
    .addOption(
      new Option('--labels <which>', "everyone's own answers; gold; or gold without lone answers and flagged rulings")
        .choices(EXPORT_LABELS)
        .default('answers'),
    )
    .option('--annotator <name>', "only this person's answers")
    .option('--pseudonyms', "in a release, replace the annotators' names")
    .option('--flip <place...>', 'decide otherwise at these doubtful places, as --dry-run lists them')
    .option('--no-text', "leave the papers' sentences out of a data set or a release")
    .option('--no-pdfs', 'leave the PDFs out of jsonl')
    .option('--dry-run', 'only show what would be written');
  runs(exporting, exportFrom, exportText);

  const counting = program.command('status').description('count what a project holds').argument('<project>');
  runs(counting, status, ({ names, ...counts }) =>
    [...countLines(counts), ...names.map((name) => `  ${name}`)].join('\n'),
  );
}
