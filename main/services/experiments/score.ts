import { statSync } from 'node:fs';
import type { Remarks } from '../../../app/api/experiments.ts';
import { pairRows } from '../../../app/evaluation/per-citance.ts';
import { submissionOf } from '../../../app/evaluation/score-run.ts';
import { straysIn } from '../../../app/evaluation/strays.ts';
import type { Submission } from '../../../app/model/answer-sheet.ts';
import { SCISUMM_SCHEME, type FacetScheme } from '../../../app/model/facets.ts';
import { noticeLine, Refusal, type Notice } from '../../../app/model/refusal.ts';
import type { RunScores } from '../../../app/model/scores.ts';
import { SUMMARY_TARGETS } from '../../../app/model/summary.ts';
import { someOf } from '../../../app/model/wording.ts';
import type { Wanted } from '../../readers/read-submission.ts';
import type { Job, Workspace } from '../workspace.ts';
import { readTopics, topicSetOf } from './read-topics.ts';

type Read = Submission & { scheme: FacetScheme; notices: Notice[] };

async function read({ pool }: Workspace, wanted: Wanted, job: Job): Promise<Read> {
  statSync(wanted.path);
  const loose = await pool.run('experiments', 'readSubmission', wanted, { lane: 'reading', signal: job.signal });
  if (loose) return { ...loose, scheme: wanted.scheme };
  const { topics, scheme, notices } = await readTopics([wanted.path], job, { runs: wanted.side === 'system' });
  const { summaries, ...answers } = submissionOf(topics);
  // The summaries in a topic's folder are references, never a system's.
  return { ...answers, summaries: wanted.side === 'gold' ? summaries : [], scheme, notices };
}

function refusal({ notices }: Read, message: string): Refusal {
  const causes = notices.filter(({ level }) => level === 'refused').map(noticeLine);
  return new Refusal('bad-input', [...causes, message].join('\n'));
}

const topicsIn = (parts: readonly { topic: string }[]): Set<string> => new Set(parts.map(({ topic }) => topic));

/** Only what can be scored against. */
function answered({ sheets, summaries }: Submission): Submission {
  return {
    sheets: sheets.filter(({ rows }) => rows.some(({ sids }) => sids.length > 0)),
    summaries: summaries.filter(({ kind }) => SUMMARY_TARGETS.some((target) => target === kind)),
  };
}

/** Where a run and the gold data do not meet, which would otherwise pass for a low or a high score. */
function gaps(gold: Submission, system: Submission): string[] {
  const lacking = (all: Submission['sheets' | 'summaries'], given: typeof all): string[] => {
    const present = topicsIn(given);
    return present.size === 0 ? [] : [...topicsIn(all)].filter((topic) => !present.has(topic));
  };
  const [unanswered, unsummarized] = [lacking(gold.sheets, system.sheets), lacking(gold.summaries, system.summaries)];
  const submitted = Map.groupBy(system.sheets, ({ topic }) => topic);
  const twice = [...submitted].flatMap(([topic, { length }]) => (length > 1 ? topic : []));
  const wanted = gold.sheets.flatMap(({ topic, rows }) => (submitted.has(topic) ? rows : []));
  const given = system.sheets.flatMap(({ rows }) => rows);
  const unpaired = pairRows(wanted, given).filter((row, index) => !row && wanted[index]!.sids.length > 0).length;
  return [
    unanswered.length > 0 && `it has no answers for ${someOf(unanswered)}. Per citance, these count as missed.`,
    unsummarized.length > 0 && `it has no summary of ${someOf(unsummarized)}.`,
    twice.length > 0 && `it has several sets of answers for ${someOf(twice)}. The first was scored.`,
    unpaired > 0 &&
      `it has no row for ${unpaired} of the gold answers, by citing article and text or number. Per citance, these count as missed.`,
  ].filter((gap) => gap !== false);
}

/** Reads anyone's run, and refuses one that has nothing to compare with the gold data. */
export async function readRun(
  workspace: Workspace,
  path: string,
  gold: Submission & { scheme: FacetScheme },
  job: Job,
): Promise<Submission & Remarks> {
  const usable = answered(gold);
  const topics = [...topicsIn([...gold.sheets, ...gold.summaries])];
  const run = await read(workspace, { path, side: 'system', scheme: gold.scheme, topics }, job);
  if (run.sheets.length + run.summaries.length === 0) {
    throw refusal(
      run,
      `${path}: it holds no run. A run has Task1/TOPIC.csv or proposals.jsonl, Task2/TOPIC.system.txt, or both.`,
    );
  }
  const meets = (part: 'sheets' | 'summaries'): boolean => {
    const known = topicsIn(usable[part]);
    return run[part].some(({ topic }) => known.has(topic));
  };
  if (!meets('sheets') && !meets('summaries')) {
    const own = someOf([...topicsIn([...run.sheets, ...run.summaries])]);
    throw refusal(run, `${path}: there is no gold for what it holds on ${own}. Check that the two belong together.`);
  }
  const { sheets, summaries, notices } = run;
  // A run of tables may well cover more topics than the gold does, and more citances than loose gold files list.
  const isKnown = new Set(gold.topics?.map(({ id }) => id));
  const checked = sheets.flatMap(({ rows }) => rows).filter(({ topic, ranking }) => isKnown.has(topic) || ranking);
  const warnings = [...gaps(usable, run), ...straysIn(gold, checked)].map((remark) => `${path}: ${remark}`);
  return { sheets, summaries, notices, warnings };
}

type Scored = Remarks & { scores: RunScores };

async function score(
  workspace: Workspace,
  gold: Read,
  paths: Record<'gold' | 'system', string>,
  job: Job,
): Promise<Scored> {
  const usable = answered(gold);
  if (usable.sheets.length + usable.summaries.length === 0) {
    const cure =
      'Gold is answered topics, a project, or a folder with Task1/TOPIC_annotator.csv or summaries in Task2.';
    throw refusal(gold, `${paths.gold}: no gold answers or summaries were found. ${cure}`);
  }
  const { warnings, ...system } = await readRun(workspace, paths.system, gold, job);
  const options = { lane: 'reading', signal: job.signal } as const;
  const scores = await workspace.pool.run('experiments', 'score', { gold, system }, options);
  return { scores, notices: [...gold.notices, ...system.notices], warnings };
}

/** Scores a run against gold data of any kind: loose files without papers, topics, or a project. */
export async function scoreFiles(workspace: Workspace, gold: string, system: string, job: Job): Promise<Scored> {
  const wanted: Wanted = { path: gold, side: 'gold', scheme: SCISUMM_SCHEME, topics: [] };
  return score(workspace, await read(workspace, wanted, job), { gold, system }, job);
}

export function scoreAgainstProject(workspace: Workspace, system: string, job: Job): Promise<Scored> {
  const { topics, scheme } = topicSetOf(workspace.store);
  return score(
    workspace,
    { ...submissionOf(topics), scheme, notices: [] },
    { gold: workspace.store.path, system },
    job,
  );
}
