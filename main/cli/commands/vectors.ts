import type { Command } from 'commander';

export function addVectorsCommands(_program: Command): void {}
