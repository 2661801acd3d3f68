import { z } from 'zod';
import {
  type Agreement,
  type AgreementReport,
  type Figure,
  type Provenance,
  type LabelFigures,
} from '../../app/model/agreement.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import { agreementTables, cellText, intervalNote, reasonsIn, warningsIn } from '../../app/reports/agreement-tables.ts';
import { loadInputs } from '../services/import/import-inputs.ts';
import { schemeOf } from '../services/project/settings.ts';
import { measureAgreement } from '../services/team/agreement.ts';
import { command, paths } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

type Coefficients = Record<keyof LabelFigures, number | null>;
type Details = Record<string, Omit<Figure, 'behind'>>;

/** A figure that is undefined is null, and `details` says why. */
export interface AgreementFigures extends Omit<Agreement, 'figures' | 'questions'> {
  spanF1: number | null;
  spanF1Pairwise: number | null;
  spanAlpha: number | null;
  facets: Coefficients;
  /** By question. */
  questions: Record<string, Coefficients & { details: Details }>;
  /** Each figure with its interval. */
  details: Details;
}

export interface AgreementResult extends AgreementFigures {
  partialAgreement: { annotators: number; citances: number }[];
  noMatch: Record<'answers' | 'badCitanceAnswers' | 'citancesWhereAll' | 'citancesWhereSome', number>;
  byPair: (AgreementFigures & { annotators: [string, string] })[];
  byMode: (AgreementFigures & { mode: Provenance })[];
  byTopic: (AgreementFigures & { topic: string })[];
  annotators: {
    annotator: string;
    withSpans: number;
    noMatch: number;
    badCitance: number;
    facets: Record<string, number>;
    warnings: string[];
  }[];
  sway: Details;
  notComparable: Record<'topic' | 'citance' | 'text' | 'annotator', string>[];
  /** The same figures for people to read. A table's first row is its header. */
  tables: { title: string; rows: string[][]; notes: string[] }[];
  note: string;
}

function details(figures: Record<string, Figure>): Details {
  return Object.fromEntries(Object.entries(figures).map(([name, { behind: _, ...figure }]) => [name, figure]));
}

function coefficients({ raw, kappa, alpha, ac1 }: LabelFigures): Coefficients {
  return { raw: raw.value, kappa: kappa.value, alpha: alpha.value, ac1: ac1.value };
}

function plain<Row extends Agreement>({ figures, questions, ...rest }: Row) {
  const { spanF1, spanF1Pairwise, spanAlpha } = figures;
  return {
    ...rest,
    spanF1: spanF1.value,
    spanF1Pairwise: spanF1Pairwise.value,
    spanAlpha: spanAlpha.value,
    facets: coefficients(figures),
    questions: Object.fromEntries(
      Object.entries(questions).map(([id, own]) => [id, { ...coefficients(own), details: details(own) }]),
    ),
    details: details(figures),
  };
}

function tablesOf(report: AgreementReport, scheme: FacetScheme): AgreementResult['tables'] {
  return Object.values(agreementTables(report, scheme))
    .filter(({ rows }) => rows.length > 0)
    .map((table) => ({
      title: table.title,
      rows: [table.columns, ...table.rows.map(({ name, cells }) => [name, ...cells.map(cellText)])],
      notes: reasonsIn(table),
    }));
}

function resultOf(report: AgreementReport, scheme: FacetScheme): AgreementResult {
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
    tables: tablesOf(report, scheme),
    note: intervalNote(report),
  };
}

const agreementOptions = z.strictObject({
  /** A project, topic folders, or annotation files with or without their papers. */
  inputs: paths,
});
export type AgreementOptions = z.input<typeof agreementOptions> & Hooks;

/** Measures how far annotators agree. */
export function agreement(options: AgreementOptions): Promise<AgreementResult> {
  return command(agreementOptions, options, ({ inputs }, call) =>
    withWorkspace({}, async (workspace) => {
      call.notify((await loadInputs(workspace, inputs, call, { withoutPapers: true })).notices);
      const report = await measureAgreement(workspace, call);
      call.warn(warningsIn(report));
      return resultOf(report, schemeOf(workspace.store));
    }),
  );
}
