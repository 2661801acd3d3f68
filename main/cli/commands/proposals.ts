import type { Command } from 'commander';

export function addProposalsCommands(_program: Command): void {}
