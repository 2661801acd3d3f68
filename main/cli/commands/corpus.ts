import type { Command } from 'commander';
import type { Counts } from '../../../app/api/corpus.ts';
import { importInputs } from '../../services/corpus/import-inputs.ts';
import { printResult, warnOf } from '../terminal.ts';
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

export function addCorpusCommands(program: Command): void {
  addImportCommand(program);
}
