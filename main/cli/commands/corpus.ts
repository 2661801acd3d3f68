import { Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import {
  EXPORT_FORMATS,
  EXPORT_LABELS,
  type Counts,
  type ExportChoice,
  type ExportReport,
} from '../../../app/api/corpus.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { basesText } from '../../../app/reports/bases-text.ts';
import { exportProject, previewExport } from '../../services/export/export-project.ts';
import type { AddOptions } from '../../services/import/add-inputs.ts';
import { importInputs, previewImport } from '../../services/import/import-inputs.ts';
import { undoIntake } from '../../services/import/undo-intake.ts';
import { printResult, warn, warnOf } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('add topics and answers to a project, which is created if it is missing')
    .argument('<project>')
    .argument('<input...>', 'topic folders, folders or ZIPs of them, annotation files, project files')
    .option('--strict', 'fail, and take nothing, if any file or record is unusable')
    .option('--annotator <name>', 'whose the answers are that name nobody')
    .option('--dry-run', 'only show what would be added')
    .option('--json', 'print JSON')
    .action((path: string, inputs: string[], options: AddOptions & { dryRun?: boolean; json?: boolean }) =>
      withWorkspace(options.dryRun && !existsSync(path) ? {} : { path, create: true }, async (workspace, job) => {
        const { report, problem } = options.dryRun
          ? await previewImport(workspace, inputs, job, options)
          : { report: await importInputs(workspace, inputs, job, options), problem: '' };
        if (!report) throw new Refusal('bad-input', problem);
        const { found, topics, ...rest } = report;
        warnOf(report.notices);
        for (const change of report.changes) warn(change);
        const lines = Object.entries(found).map(
          ([name, count]) => `${name.padEnd(11)} ${count} (${report.added[name as keyof Counts]} new)`,
        );
        printResult(options, { ...found, topicIds: topics, ...rest }, lines.join('\n'));
      }),
    );

  program
    .command('undo-import')
    .description('take back the last import or merge')
    .argument('<project>')
    .option('--json', 'print JSON')
    .action((path: string, options: { json?: boolean }) =>
      withWorkspace({ path }, (workspace) => {
        const undone = undoIntake(workspace);
        const counts = Object.entries(undone.removed).map(([name, count]) => `${name.padEnd(11)} ${count}`);
        printResult(
          options,
          undone,
          [`Took back the ${undone.kind} of ${undone.files.join(', ')}.`, ...counts].join('\n'),
        );
      }),
    );
}

function exportLines({ topics, answers, files, open, bases }: ExportReport): string[] {
  const counts = Object.entries({
    topics,
    answers,
    files: files.length,
    ...(open.length > 0 && { open: open.length }),
  });
  return [
    ...counts.map(([name, count]) => `${name.padEnd(11)} ${count}`),
    ...[basesText(bases)].filter(Boolean),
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
      new Option('--labels <which>', "everyone's own answers; gold; or gold without lone answers and flagged rulings")
        .choices(EXPORT_LABELS)
        .default('answers'),
    )
    .option('--annotator <name>', "only this person's answers")
    .option('--pseudonyms', "in a release, replace the annotators' names")
    .option('--flip <place...>', 'decide otherwise at these doubtful places, as --dry-run lists them')
    .option('--dry-run', 'only show what would be written')
    .option('--json', 'print JSON')
    .action(
      (
        path: string,
        { out, json, dryRun, ...choice }: ExportChoice & { out: string; json?: boolean; dryRun?: boolean },
        command: Command,
      ) => {
        const release = choice.format === 'release';
        if (choice.annotator !== undefined && (release || choice.labels !== 'answers')) {
          command.error("error: --annotator cannot be used for gold or a release, which hold everyone's work");
        }
        if (choice.pseudonyms && !release) command.error('error: --pseudonyms needs --format release');
        return withWorkspace({ path }, async (workspace, job) => {
          const preview = dryRun || choice.pseudonyms ? await previewExport(workspace, choice, job) : null;
          for (const { id, before, word, after, replaced } of preview?.doubtful ?? []) {
            warn(
              `${id} is ${replaced ? 'replaced' : 'kept'}: ${before}[${word}]${after}`.replace(/\s+/g, ' '),
              'doubtful',
            );
          }
          const report = dryRun
            ? { ...preview!, files: [], warnings: [] }
            : await exportProject(workspace, { folder: out }, choice, job);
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
