import { citanceRows, type AnswerSheet, type Submission } from '../model/answer-sheet.ts';
import { NO_OVERLAP, ROUGE_MEASURES, type RunScores, type SummaryScores } from '../model/scores.ts';
import { sidsOf } from '../model/spans.ts';
import { SUMMARY_TARGETS } from '../model/summary.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { meanPrf } from './counts.ts';
import { officialCounts, officialFile, officialFileOf, officialOverlap, type OfficialFile } from './official.ts';
import { pairRows, perCitanceScores, rankingScores } from './per-citance.ts';
import { rouge } from './rouge.ts';
import { citancesIn } from './strays.ts';

/** Topics as their export would give them: a sheet for each annotator. */
export function submissionOf(topics: readonly LabelledTopic[]): Submission {
  const sheets = topics.flatMap((topic) => {
    const listed = new Map(citanceRows(topic).map((row, index) => [topic.citances[index]!.id, row]));
    return [...Map.groupBy(topic.labels, ({ annotator }) => annotator).values()].map((labels) => ({
      topic: topic.id,
      rows: labels.map(({ citance, answer }) => ({
        ...listed.get(citance)!,
        sids: answer.kind === 'spans' ? sidsOf(topic.paper, answer.spans) : [],
        facets: answer.kind === 'spans' ? answer.facets : [],
      })),
    }));
  });
  const summaries = topics.flatMap(({ id, summaries: own }) =>
    own.map(({ kind, text }) => ({ topic: id, kind, text })),
  );
  const listed = topics.map((topic) => ({
    id: topic.id,
    sids: topic.paper.sentences.flatMap(({ sid }) => sid ?? []),
    citances: citanceRows(topic),
  }));
  return { sheets, summaries, topics: listed };
}

function officialScores(gold: readonly AnswerSheet[], system: readonly AnswerSheet[]): RunScores['official'] {
  const fileOf = ({ topic, rows, table }: AnswerSheet): OfficialFile =>
    table ? officialFile(table) : officialFileOf(topic, rows);
  const submitted = new Map(system.toReversed().map((sheet) => [sheet.topic, fileOf(sheet)]));
  const files = gold.flatMap((sheet) => {
    const given = submitted.get(sheet.topic);
    return given ? officialCounts(fileOf(sheet), given) : [];
  });
  if (files.length === 0) return { spans: NO_OVERLAP, facets: NO_OVERLAP };
  return {
    spans: officialOverlap(files.map(({ spans }) => spans)),
    facets: officialOverlap(files.map(({ facets }) => facets)),
  };
}

/**
 * Unlike the official scorer, this takes all of a topic's references together and without their tags. The official
 * one uses whichever the file system lists last, so its figures depend on the disk.
 */
function summaryScores(gold: Submission['summaries'], system: Submission['summaries']): [string, SummaryScores][] {
  return SUMMARY_TARGETS.flatMap((target): [string, SummaryScores][] => {
    const references = Map.groupBy(
      gold.filter(({ kind }) => kind === target),
      ({ topic }) => topic,
    );
    const scores = system.flatMap(({ topic, text }) => {
      const texts = references.get(topic)?.map((reference) => reference.text);
      return texts ? rouge(text, texts, ROUGE_MEASURES) : [];
    });
    const means = ROUGE_MEASURES.map((measure) => [measure, meanPrf(scores.map((all) => all[measure]))]);
    return scores.length > 0
      ? [[target, { topics: scores.length, ...Object.fromEntries(means) } as SummaryScores]]
      : [];
  });
}

/** The official scorer goes by the citing paper, which a line that names its citance by id or number need not give. */
function withCitingPapers(gold: Submission, { sheets }: Submission): AnswerSheet[] {
  const listed = Map.groupBy(citancesIn(gold), ({ topic }) => topic);
  return sheets.map((sheet) => {
    if (!sheet.rows.some(({ ranking }) => ranking)) return sheet;
    const citances = listed.get(sheet.topic) ?? [];
    const citing = new Map(pairRows(citances, sheet.rows).map((row, index) => [row, citances[index]!.citing]));
    return { ...sheet, rows: sheet.rows.map((row) => ({ ...row, citing: citing.get(row) ?? row.citing })) };
  });
}

/** A run without any Task 1 file has undefined Task 1 scores, and not zeros. */
export function scoreRun(gold: Submission, system: Submission): RunScores {
  const rowsOf = ({ sheets }: Submission): AnswerSheet['rows'] => sheets.flatMap(({ rows }) => rows);
  const summaries = summaryScores(gold.summaries, system.summaries);
  return {
    official: officialScores(gold.sheets, withCitingPapers(gold, system)),
    perCitance: perCitanceScores(system.sheets.length > 0 ? rowsOf(gold) : [], rowsOf(system)),
    ...(rowsOf(system).some(({ ranking }) => ranking) && { ranking: rankingScores(rowsOf(gold), rowsOf(system)) }),
    ...(summaries.length > 0 && { rouge: Object.fromEntries(summaries) }),
  };
}
