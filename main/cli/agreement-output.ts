import type { Agreement, AgreementReport, Figure } from '../../app/model/agreement.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import {
  agreementTables,
  cellText,
  intervalNote,
  reasonsIn,
  type AgreementTable,
} from '../../app/reports/agreement-tables.ts';

function details(figures: Record<string, Figure>): Record<string, Omit<Figure, 'behind'>> {
  return Object.fromEntries(Object.entries(figures).map(([name, { behind: _, ...figure }]) => [name, figure]));
}

function plain({ figures, ...rest }: Agreement): object {
  const { spanF1, spanF1Pairwise, spanAlpha, raw, kappa, alpha, ac1 } = figures;
  return {
    ...rest,
    spanF1: spanF1.value,
    spanF1Pairwise: spanF1Pairwise.value,
    spanAlpha: spanAlpha.value,
    facets: { raw: raw.value, kappa: kappa.value, alpha: alpha.value, ac1: ac1.value },
    details: details(figures),
  };
}

export function agreementJson(report: AgreementReport): object {
  const { items, annotators, withoutSpans } = report;
  return {
    ...plain(report.overall),
    partialAgreement: report.partialAgreement.map(({ annotators, behind }) => ({
      annotators,
      citances: behind.length,
    })),
    noMatch: {
      answers: annotators.reduce((sum, { noMatch }) => sum + noMatch.length, 0),
      badCitanceAnswers: annotators.reduce((sum, { badCitance }) => sum + badCitance.length, 0),
      citancesWhereAll: withoutSpans.all.length,
      citancesWhereSome: withoutSpans.some.length,
    },
    byPair: report.byPair.map(plain),
    byMode: report.byMode.map(plain),
    byTopic: report.byTopic.map(plain),
    annotators: annotators.map(({ annotator, facets, withSpans, noMatch, badCitance, warnings }) => ({
      annotator,
      withSpans: withSpans.length,
      noMatch: noMatch.length,
      badCitance: badCitance.length,
      facets: Object.fromEntries(facets.map(({ facet, behind }) => [facet, behind.length])),
      warnings,
    })),
    sway: details(report.sway),
    notComparable: report.notComparable.map((place) => {
      const { topic, citance, text, answers } = items[place]!;
      return { topic, citance, text, annotator: answers[0]!.annotator };
    }),
  };
}

function aligned(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]!.length), 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

function tableText(table: AgreementTable): string {
  const rows = table.rows.map(({ name, cells }) => [name, ...cells.map(cellText)]);
  return [table.title, ...[...aligned([table.columns, ...rows]), ...reasonsIn(table)].map((line) => `  ${line}`)].join(
    '\n',
  );
}

export function agreementText(report: AgreementReport, scheme: FacetScheme): string {
  const tables = Object.values(agreementTables(report, scheme)).filter(({ rows }) => rows.length > 0);
  return [`Pairs of answers compared: ${report.overall.pairs}`, ...tables.map(tableText), intervalNote(report)].join(
    '\n\n',
  );
}
