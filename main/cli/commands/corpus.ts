import type { Command } from 'commander';

export function addCorpusCommands(_program: Command): void {}
