import type { Command } from 'commander';
import { open } from '../../library/index.ts';
import { terminalHooks } from '../runs.ts';

export function addOpenCommand(program: Command): void {
  program
    .command('open')
    .description('start the window; switches such as --disable-gpu are passed on to Electron')
    .argument('[project]')
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (_project: unknown, _options: unknown, { args }: Command) => {
      const switches = args.filter((word) => word.startsWith('-'));
      const project = args.find((word) => !word.startsWith('-'));
      process.exitCode = (await open({ project, switches, ...terminalHooks() })).status;
    });
}
