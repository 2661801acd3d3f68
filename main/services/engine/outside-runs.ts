import { existsSync } from 'node:fs';
import type { Remarks } from '../../../app/api/experiments.ts';
import { pairRows } from '../../../app/evaluation/per-citance.ts';
import { submissionOf } from '../../../app/evaluation/score-run.ts';
import { straysIn } from '../../../app/evaluation/strays.ts';
import type { AnswerRow } from '../../../app/model/answer-sheet.ts';
import type { FacetScheme } from '../../../app/model/facets.ts';
import type { OutsideProposal, OutsideProposals } from '../../../app/model/outside-run.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { tidyChoices } from '../../../app/model/questions.ts';
import { noticeLine, Refusal, refusalAt } from '../../../app/model/refusal.ts';
import { sidsOf } from '../../../app/model/spans.ts';
import type { Topic } from '../../../app/model/topic.ts';
import { asProjectSpells } from '../../../app/model/widened-scheme.ts';
import { someOf } from '../../../app/model/wording.ts';
import { carryOver } from '../../../app/text/carry-over.ts';
import { keptProposals, runsKept, type KeptProposal } from '../../store/kept-proposals.ts';
import type { Store } from '../../store/store.ts';
import { citancesOf } from '../project/citances.ts';
import { schemeOf } from '../project/settings.ts';
import { editionId, referencePaper } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';

type TopicText = Pick<Topic, 'id' | 'paper' | 'citances'>;

/** Without the sentences that the paper lacks. Labels that the project lacks are added to `unknown`. */
function proposalOf(
  row: AnswerRow,
  paper: string,
  sids: ReadonlySet<number>,
  scheme: FacetScheme,
  unknown: Set<string>,
): OutsideProposal {
  const isKnown = (parts: readonly { id: string }[] | undefined, id: string, name: string): boolean =>
    !!parts?.some((part) => part.id === id) || !unknown.add(name);
  const questions = Object.entries(asProjectSpells(scheme.questions, row.questions)).map(([id, values]) => {
    const question = scheme.questions?.find((one) => one.id === id);
    const known = values.filter((value) => isKnown(question?.values, value, `${id}: ${value}`));
    return [id, question?.multiple ? known : known.slice(0, 1)] as const;
  });
  return {
    paper,
    ranking: (row.ranking ?? row.sids.map((sid) => ({ sid }))).filter(({ sid }) => sids.has(sid)),
    sids: row.sids.filter((sid) => sids.has(sid)),
    facet: row.facets.filter((facet) => scheme.facets.length > 0 && isKnown(scheme.facets, facet, facet))[0] ?? null,
    questions: tidyChoices(Object.fromEntries(questions)),
  };
}

/** Reads a run, and matches it to the citances of these topics, by default the workspace's. */
export async function readOutsideRun(
  { store, pool }: Workspace,
  path: string,
  job: Job,
  given?: readonly TopicText[],
): Promise<Remarks & { rows: Omit<KeptProposal, 'run'>[] }> {
  if (!existsSync(path)) throw refusalAt('not-found', path, 'there is no such file or folder. Check the name.');
  const [scheme, ids] = [schemeOf(store), given?.map(({ id }) => id) ?? store.topicIds()];
  const wanted = { path, side: 'system' as const, scheme, topics: ids };
  const run = await pool.run('experiments', 'readSubmission', wanted, { lane: 'reading', signal: job.signal });
  const refusal = (cause: string): Refusal =>
    new Refusal(
      'bad-input',
      [...(run?.notices ?? []).filter(({ level }) => level === 'refused').map(noticeLine), `${path}: ${cause}`].join(
        '\n',
      ),
    );
  if (!run?.sheets.length)
    throw refusal('it holds no run. A run is proposals.jsonl, or Task1/TOPIC.csv without the papers.');

  const byTopic = Map.groupBy(
    run.sheets.flatMap(({ rows }) => rows),
    ({ topic }) => topic,
  );
  const unknown = new Set<string>();
  const topics: NonNullable<ReturnType<typeof submissionOf>['topics']> = [];
  const rows = ids
    .filter((id) => byTopic.has(id))
    .flatMap((id) => {
      const topic = given?.find((one) => one.id === id) ?? {
        id,
        paper: referencePaper(store, id),
        citances: citancesOf(store, id),
      };
      const listed = submissionOf([{ ...topic, labels: [], summaries: [] }]).topics![0]!;
      const sids = new Set(listed.sids);
      topics.push(listed);
      return pairRows(listed.citances, byTopic.get(id)!).flatMap((row, index) =>
        row
          ? {
              topic: id,
              citance: topic.citances[index]!.id,
              proposal: proposalOf(row, topic.paper.id, sids, scheme, unknown),
            }
          : [],
      );
    });
  const remarks = straysIn({ sheets: [], summaries: [], topics }, [...byTopic.values()].flat());
  if (rows.length === 0) throw refusal(`${remarks[0]} Nothing was changed.`);
  if (unknown.size > 0)
    remarks.push(
      `the project has no ${someOf([...unknown])}, so they are not proposed. Add them first, or mend the run.`,
    );
  return { rows, notices: run.notices, warnings: remarks.map((remark) => `${path}: ${remark}`) };
}

/** A proposal follows its sentences into a repaired edition of the paper. */
function carried(proposal: OutsideProposal, from: Paper, to: Paper): OutsideProposal {
  const moved = (sid: number): number[] =>
    sidsOf(
      to,
      carryOver(
        from.sentences.filter((one) => one.sid === sid),
        from,
        to,
      ).spans,
    );
  const ranking = proposal.ranking.flatMap((one) => moved(one.sid).map((sid) => ({ ...one, sid })));
  const distinct = [...Map.groupBy(ranking, ({ sid }) => sid).values()].map(([first]) => first!);
  return { ...proposal, paper: to.id, ranking: distinct, sids: [...new Set(proposal.sids.flatMap(moved))] };
}

function readKept(store: Store, name: string): OutsideProposals {
  const byTopic = Map.groupBy(keptProposals(store, ['run', name]), ({ topic }) => topic);
  return new Map(
    [...byTopic].flatMap(([topic, rows]) => {
      const current = editionId(store, topic, topic);
      return rows.map(({ citance, proposal }) => {
        const [from, to] =
          current && proposal.paper !== current ? [store.paper(proposal.paper), store.paper(current)] : [];
        return [citance, from && to ? carried(proposal, from, to) : proposal] as const;
      });
    }),
  );
}

const lastKept = (): { state?: string; run?: OutsideProposals } => ({});

/** A run that the project keeps. It is the same object, under the same `state`, until it or a paper changes. */
export function keptRun(workspace: Workspace, name: string): { state: string; run: OutsideProposals } {
  const { store } = workspace;
  const sql =
    "SELECT (SELECT max(rowid) FROM proposals) AS row, (SELECT max(seq) FROM revisions WHERE kind = 'edition') AS edition";
  const state = JSON.stringify([name, store.all(sql), store.local(RUNS_CHANGED)]);
  const last = workspace.kept(lastKept);
  if (last.state !== state) Object.assign(last, { state, run: readKept(store, name) });
  return { state, run: last.run! };
}

/** The local setting that changes whenever a run is kept or removed. */
export const RUNS_CHANGED = 'runs changed';

/** The run that `named` stands for: one that the project keeps, or else a file. */
export async function runNamed(
  workspace: Workspace,
  named: string,
  job: Job,
  topics?: readonly TopicText[],
): Promise<Remarks & { run: OutsideProposals }> {
  const kept = runsKept(workspace.store).map(({ name }) => name);
  if (kept.includes(named)) return { run: keptRun(workspace, named).run, notices: [], warnings: [] };
  if (kept.length > 0 && !existsSync(named))
    throw refusalAt('not-found', named, `there is no such file, and no such run. The project keeps ${someOf(kept)}.`);
  const { rows, ...remarks } = await readOutsideRun(workspace, named, job, topics);
  return { ...remarks, run: new Map(rows.map(({ citance, proposal }) => [citance, proposal])) };
}
