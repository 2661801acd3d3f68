import type { Command } from 'commander';

export function addPapersCommands(_program: Command): void {}
