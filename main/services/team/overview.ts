import type { AnnotatorRow, GoldRow, TeamOverview } from '../../../app/api/team.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { heads, standingsBySubject } from '../../../app/history/heads.ts';
import { citanceHistories, goldBasis } from '../../../app/history/labels.ts';
import { provenanceOf } from '../../../app/model/agreement.ts';
import type { Judgement } from '../../../app/model/answer.ts';
import { BATCH } from '../../../app/model/batch.ts';
import { byText } from '../../../app/model/identity.ts';
import { tally } from '../../../app/model/tally.ts';
import type { GoldBasis, Topic } from '../../../app/model/topic.ts';
import { isLead, presentAnnotator, settingsOf } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { seesOthers } from './access.ts';
import { settingForks, topicForks } from './forks.ts';

/** One annotator's work on one citance. */
interface Work {
  annotator: string;
  topic: string;
  judgement: Judgement | null;
  seconds: number;
}

function workIn(topic: Topic): Work[] {
  const revisions = Map.groupBy(topic.judgements, ({ subject }) => subject);
  return citanceHistories(topic).flatMap(({ citance, judgements }) =>
    judgements.map(({ current: { author, body } }) => ({
      annotator: author,
      topic: topic.id,
      judgement: body,
      // An undo repeats an earlier body, and with it that body's time.
      seconds: revisions
        .get(citance)!
        .filter((revision) => revision.author === author && !revision.reverts)
        .reduce((sum, revision) => sum + (revision.body?.seconds ?? 0), 0),
    })),
  );
}

function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length === 0 ? null : (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

function goldRow(topic: Topic): GoldRow {
  const histories = citanceHistories(topic);
  const bases = histories.map(goldBasis);
  const count = (basis: GoldBasis): number => bases.filter((one) => one === basis).length;
  return {
    topic: topic.id,
    title: topic.paper.title,
    citances: histories.length,
    gold: bases.length - count('open') - count('unanswered'),
    open: count('open'),
    stale: count('stale ruling'),
  };
}

function annotatorRows(workspace: Workspace, work: readonly Work[], topics: readonly GoldRow[]): AnnotatorRow[] {
  const { store } = workspace;
  const aliases = store.revisions('alias');
  const joined = joinedNames(aliases);
  const spellings = [...new Set(aliases.map(({ subject }) => subject))].sort(byText);
  const assigned = standingsBySubject(store.revisions('assignment'));
  const present = presentAnnotator(workspace);
  const byAnnotator = Map.groupBy(work, ({ annotator }) => annotator);
  const handouts = Map.groupBy(
    heads(store.revisions('handout')).filter(({ topic, body }) => body && topics.some((row) => row.topic === topic)),
    ({ subject }) => joined(subject),
  );
  const others = seesOthers(workspace) ? [...[...assigned.keys()].map(joined), ...handouts.keys()] : [];

  return [...new Set([present, ...byAnnotator.keys(), ...others])].sort(byText).map((name) => {
    const own = byAnnotator.get(name) ?? [];
    const handed = [...new Map(handouts.get(name)?.map(({ topic, body }) => [topic, body!.mode]))];
    const begun = new Set([...own.map(({ topic }) => topic), ...handed.map(([topic]) => topic)]);
    const judgements = own.flatMap(({ judgement }) => judgement ?? []);
    return {
      name,
      spellings: spellings.filter((spelling) => spelling !== name && joined(spelling) === name),
      mode: name === present ? settingsOf(workspace).mode : (assigned.get(name)?.current.body?.mode ?? 'assisted'),
      answered: own.length,
      citances: topics.reduce((sum, { topic, citances }) => sum + (begun.has(topic) ? citances : 0), 0),
      handedOut: tally(handed.map(([, mode]) => mode)),
      unsure: judgements.filter(({ unsure }) => unsure).length,
      secondsPerCitance: median(own.map(({ seconds }) => seconds).filter((seconds) => seconds > 0)),
      given: tally(judgements.map(provenanceOf)),
    };
  });
}

export function teamOverview(workspace: Workspace): TeamOverview {
  const { store } = workspace;
  const present = presentAnnotator(workspace);
  const everyone = seesOthers(workspace);
  const leads = isLead(workspace);
  const isBatch = store.local(BATCH) !== null;
  // Only what is drawn from a topic is kept, so that one paper at a time is in memory.
  const drawn = store.topicIds().map((id) => {
    const whole = loadTopic(store, id, leads ? undefined : present);
    const topic = everyone
      ? whole
      : { ...whole, rulings: [], judgements: whole.judgements.filter(({ author }) => author === present) };
    return { row: goldRow(topic), work: workIn(topic), forks: topicForks(store, topic, leads) };
  });
  const topics = drawn.map(({ row }) => row);
  return {
    isBatch,
    annotators: annotatorRows(
      workspace,
      drawn.flatMap(({ work }) => work),
      topics,
    ),
    forks: [...(isBatch ? [] : settingForks(store)), ...drawn.flatMap(({ forks }) => forks)],
    topics,
  };
}
