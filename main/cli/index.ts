import { Command, CommanderError } from 'commander';
import { failureOf } from '../../app/model/refusal.ts';
import { addCorpusCommands } from './commands/corpus.ts';
import { addExperimentsCommands } from './commands/experiments.ts';
import { addOpenCommand } from './commands/open.ts';
import { addPapersCommands } from './commands/papers.ts';
import { addProposalsCommands } from './commands/proposals.ts';
import { addStatusCommand } from './commands/status.ts';
import { addSummariesCommands } from './commands/summaries.ts';
import { addTeamCommands } from './commands/team.ts';
import { addVectorsCommands } from './commands/vectors.ts';
import { warn } from './terminal.ts';

const FAILED = 1;
const WRONG_USAGE = 2;

const program = new Command('citespan')
  .description('Build gold data on scientific citations: link citances to the sentences that they cite.')
  .showHelpAfterError('Add --help for the usage.')
  .exitOverride();

for (const addCommands of [
  addOpenCommand,
  addCorpusCommands,
  addStatusCommand,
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
    warn(failureOf(error).message, 'error');
    if (process.env.CITESPAN_DEBUG) console.error(error);
    process.exitCode = FAILED;
  }
}
