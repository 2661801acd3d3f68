import { predictionsOf } from '../../../app/evaluation/predictions.ts';
import { distinctNames } from '../../../app/formats/distinct-names.ts';
import { runFiles } from '../../../app/formats/scisumm/task1.ts';
import { csvTable, latexReport, markdownReport, plainTable } from '../../../app/formats/tables/write-tables.ts';
import type { ExperimentResult } from '../../../app/model/experiment.ts';
import { toFileName } from '../../../app/model/file-name.ts';
import type { RunScores } from '../../../app/model/scores.ts';
import { experimentTables, scoreTables, setUpText } from '../../../app/reports/result-tables.ts';
import type { Finished } from './run-experiment.ts';

/** Leaves room for a number and for the limit that file systems set. */
const LONGEST_FOLDER_NAME = 120;

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function scoresText(scores: RunScores): string {
  return scoreTables(scores).map(plainTable).join('\n\n');
}

/** For the terminal. The figures for each facet are left to the files. */
export function resultText(result: ExperimentResult): string {
  const tables = experimentTables(result).filter(({ id }) => id !== 'each-facet');
  return [setUpText(result), ...tables.map(plainTable), `To repeat it: ${result.command}`].join('\n\n');
}

/** `results.md`, `results.tex`, and a CSV file for each table. */
export function tableFiles(result: ExperimentResult): Map<string, string> {
  const report = { tables: experimentTables(result), setUp: setUpText(result), command: result.command };
  return new Map([
    ['results.md', markdownReport(report)],
    ['results.tex', latexReport(report)],
    ...report.tables.map((table) => [`${table.id}.csv`, csvTable(table)] as const),
  ]);
}

/** The tables, every figure as JSON, and each row's predictions as a run that `score` and the official scorer take. */
export function experimentFiles({ result, plan, outcomes }: Finished): Map<string, string> {
  const distinct = distinctNames();
  const runs = predictionsOf(plan, outcomes).flatMap(({ row, answered, summaries }) => {
    const name = [row.name, row.on].filter(Boolean).join(' ');
    const folder = distinct((name.match(/[\w.=-]+/g) ?? []).join('_').slice(0, LONGEST_FOLDER_NAME));
    return [
      ['recipe.json', json(row.recipe)],
      ...runFiles(answered),
      ...[...summaries].map(([topic, text]) => [`Task2/${toFileName(topic)}.system.txt`, `${text}\n`]),
    ].map(([path, content]) => [`predictions/${folder}/${path}`, content!] as const);
  });
  return new Map([...tableFiles(result), ['results.json', json(result)], ...runs]);
}
