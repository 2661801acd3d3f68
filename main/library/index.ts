// The package's export: a function for each command. docs/library.md is its manual.
export type { ExportReport, Undone } from '../../app/api/corpus.ts';
export type { MergeReport, ShareReport } from '../../app/api/team.ts';
export type { ExperimentResult } from '../../app/model/experiment.ts';
export type { Progress } from '../../app/model/progress.ts';
export type { RankedLine } from '../../app/model/ranked-line.ts';
export type { MethodInfo } from '../../app/model/recipe.ts';
export { Refusal, type RefusalCode } from '../../app/model/refusal.ts';
export type { RunScores } from '../../app/model/scores.ts';
export * from './agreement.ts';
export type { Hooks, Warning } from './command.ts';
export * from './corpus.ts';
export * from './experiments.ts';
export * from './open.ts';
export * from './papers.ts';
export * from './proposals.ts';
export * from './summaries.ts';
export * from './team.ts';
export * from './vectors.ts';
