import { Command, CommanderError } from 'commander';
import { failureOf } from '../../app/model/refusal.ts';
import { addCorpusCommands } from './commands/corpus.ts';
import { addExperimentsCommands } from './commands/experiments.ts';
import { addOpenCommand } from './commands/open.ts';
import { addPapersCommands } from './commands/papers.ts';
import { addProposalsCommands } from './commands/proposals.ts';
import { addSummariesCommands } from './commands/summaries.ts';
import { addTeamCommands } from './commands/team.ts';
import { addVectorsCommands } from './commands/vectors.ts';
import { warn } from './terminal.ts';

const FAILED = 1;
const WRONG_USAGE = 2;
const USAGE_HINT = 'Add --help for the usage.';

const flagOf = (option: string): string => `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

const program = new Command('citespan')
  .description('Build gold data on scientific citations: link citances to the sentences that they cite.')
  .showHelpAfterError(USAGE_HINT)
  .exitOverride();

for (const addCommands of [
  addOpenCommand,
  addCorpusCommands,
  addPapersCommands,
  addProposalsCommands,
  addSummariesCommands,
  addExperimentsCommands,
  addTeamCommands,
  addVectorsCommands,
]) {
  addCommands(program);
}

try {
  await program.parseAsync(process.argv.slice(2), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    const { code, message, options = [] } = failureOf(error);
    const see = options.length > 0 ? ` See ${options.map(flagOf).join(', ')}.` : '';
    warn(message + see, 'error');
    if (code === 'usage') console.error(USAGE_HINT);
    if (process.env.CITESPAN_DEBUG) console.error(error);
    process.exitCode = code === 'usage' ? WRONG_USAGE : FAILED;
  }
}
