import type { Command } from 'commander';

export function addSummariesCommands(_program: Command): void {}
