import type { Command } from 'commander';
import { statusOf } from '../../services/project/status.ts';
import { printResult } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

export function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description('count what a project holds')
    .argument('<project>')
    .option('--json', 'print JSON')
    .action((path: string, options: { json?: boolean }) =>
      withWorkspace({ path }, ({ store }) => {
        const status = statusOf(store);
        const counts = { ...status, annotators: status.annotators.length };
        const lines = Object.entries(counts).map(([name, count]) => `${name.padEnd(11)} ${count}`);
        printResult(options, counts, [...lines, ...status.annotators.map((name) => `  ${name}`)].join('\n'));
      }),
    );
}
