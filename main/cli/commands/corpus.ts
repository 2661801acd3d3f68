import { Option, type Command } from 'commander';
import { EXPORT_FORMATS, type Counts, type ExportChoice, type ExportReport } from '../../../app/api/corpus.ts';
import { exportProject } from '../../services/corpus/export-project.ts';
import { importInputs } from '../../services/corpus/import-inputs.ts';
import { printResult, warn, warnOf } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('add topics and answers to a project, which is created if it is missing')
    .argument('<project>')
    .argument('<input...>', 'topic folders, folders or ZIPs of them, annotation files, project files')
    .option('--strict', 'fail, and take nothing, if any file or record is unusable')
    .option('--json', 'print JSON')
    .action((path: string, inputs: string[], options: { strict?: boolean; json?: boolean }) =>
      withWorkspace({ path, create: true }, async (workspace, job) => {
        const report = await importInputs(workspace, inputs, job, options);
        const { found, added, notices } = report;
        warnOf(notices);
        const lines = Object.entries(found).map(
          ([name, count]) => `${name.padEnd(11)} ${count} (${added[name as keyof Counts]} new)`,
        );
        printResult(options, { ...found, topicIds: report.topics, added, notices }, lines.join('\n'));
      }),
    );
}

function exportLines({ topics, answers, files, open }: ExportReport): string[] {
  const counts = Object.entries({
    topics,
    answers,
    files: files.length,
    ...(open.length > 0 && { open: open.length }),
  });
  return [
    ...counts.map(([name, count]) => `${name.padEnd(11)} ${count}`),
    ...open.map(({ topic, number, citing, reason }) => `  ${topic}, citance ${number} (${citing}): ${reason}`),
  ];
}

function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("write a project's answers for the official scorer, as a corpus, or in full")
    .argument('<project>')
    .requiredOption('--out <dir>', 'the folder to write into')
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).makeOptionMandatory())
    .addOption(
      new Option('--labels <which>', "everyone's own answers, or the adjudicated ones")
        .choices(['answers', 'gold'])
        .default('answers'),
    )
    .option('--annotator <name>', "only this person's answers")
    .option('--pseudonyms', "in a release, replace the annotators' names")
    .option('--json', 'print JSON')
    .action(
      (path: string, { out, json, ...choice }: ExportChoice & { out: string; json?: boolean }, command: Command) => {
        const release = choice.format === 'release';
        if (choice.annotator !== undefined && (release || choice.labels === 'gold')) {
          command.error("error: --annotator cannot be used for gold or a release, which hold everyone's work");
        }
        if (choice.pseudonyms && !release) command.error('error: --pseudonyms needs --format release');
        return withWorkspace({ path }, async (workspace, job) => {
          const report = await exportProject(workspace, { folder: out }, choice, job);
          for (const omission of report.leftOut) warn(omission, 'left out');
          for (const warning of report.warnings) warn(warning);
          printResult({ json }, report, exportLines(report).join('\n'));
        });
      },
    );
}

export function addCorpusCommands(program: Command): void {
  addImportCommand(program);
  addExportCommand(program);
}
