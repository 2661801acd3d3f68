import { predictionsOf } from '../../../app/evaluation/predictions.ts';
import { distinctNames } from '../../../app/formats/distinct-names.ts';
import { runFiles } from '../../../app/formats/scisumm/task1.ts';
import { csvTable, latexReport, markdownReport } from '../../../app/formats/tables/write-tables.ts';
import type { ExperimentResult } from '../../../app/model/experiment.ts';
import { toFileName } from '../../../app/model/file-name.ts';
import { experimentTables, setUpText } from '../../../app/reports/result-tables.ts';
import type { Finished } from './run-experiment.ts';

/** Leaves room for a number and for the limit that file systems set. */
const LONGEST_FOLDER_NAME = 120;

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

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
