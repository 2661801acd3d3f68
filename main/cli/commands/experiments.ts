import type { Command } from 'commander';

export function addExperimentsCommands(_program: Command): void {}
