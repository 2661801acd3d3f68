import type { Proposal, RankedList } from '../../../app/api/proposals.ts';
import type { InputOf } from '../../../app/api/table.ts';
import { labelled } from '../../../app/history/labels.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import { tidyAnswer } from '../../../app/model/answer.ts';
import { canonicalJson } from '../../../app/model/identity.ts';
import { OUTSIDE } from '../../../app/model/outside-run.ts';
import type { Paper, Span } from '../../../app/model/paper.ts';
import { tidyChoices } from '../../../app/model/questions.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { sentenceSpans } from '../../../app/model/spans.ts';
import type { Topic } from '../../../app/model/topic.ts';
import type { Asking } from '../../jobs/tasks/proposals.ts';
import { activeEngine, type ActiveEngine } from '../engine/active-engine.ts';
import { keptRun } from '../engine/outside-runs.ts';
import { retrainingOf } from '../engine/retraining.ts';
import { contentOf } from '../engine/versions.ts';
import { modeIn, presentAnnotator, steeringPolicy, viewerOf } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { choicesFor } from './choices.ts';

/** They let the thread keep the engine and the paper from one request to the next. */
function keysFor(workspace: Workspace, active: ActiveEngine, paper: Paper): Record<'engine' | 'paper', string> {
  const { run, ...env } = active.env;
  const state = run && keptRun(workspace, env.proposals!).state;
  return { engine: canonicalJson([active.recipe, env, active.version, state]), paper: paper.id };
}

async function ask(workspace: Workspace, active: ActiveEngine, asking: Asking): Promise<Proposal> {
  const { version, caveat, ...engine } = active;
  const { run, ...env } = engine.env;
  const keys = keysFor(workspace, active, asking.paper);
  // No signal: cancelling would end the thread, and its analyses with it.
  const made = await workspace.pool.run(
    'proposals',
    'forCitance',
    { ...asking, engine },
    { lane: 'interactive', keys },
  );
  const { id, training } = methodOf('context', engine.recipe.context.method);
  if (id !== OUTSIDE) return { ...made, method: id, model: training ? version : id, caveat };
  const given = run?.get(asking.citances[asking.citance]!.id);
  const name = env.proposals!;
  if (!given) {
    const standIn = methodOf('context', training!.startsAs!);
    return {
      ...made,
      method: standIn.id,
      model: version,
      caveat: `${name} has nothing for this citance. ${standIn.label} stands in.`,
    };
  }
  const isEmpty = given.ranking.length === 0;
  return {
    ...made,
    method: id,
    model: name,
    questions: given.questions,
    caveat: isEmpty ? `${name} finds no sentence for this citance.` : caveat,
  };
}

type About = InputOf<'proposals.forCitance'> & { spans?: Span[] };

/** The topic as it would be with the assumed answer, which is never stored. */
function topicAssuming(workspace: Workspace, { topic: id, assuming }: About): Topic {
  const topic = loadTopic(workspace.store, id, viewerOf(workspace));
  if (!assuming) return topic;
  const { citance, parents, answer } = assuming;
  const body = { answer: tidyAnswer(answer), shown: 'blind' as const, unsure: false, note: '' };
  const assumed = workspace.revision({ kind: 'judgement', topic: id, subject: citance, parents, body });
  return { ...topic, judgements: [...topic.judgements, { ...assumed, author: presentAnnotator(workspace) }] };
}

function steered(workspace: Workspace, about: About): Omit<Asking, 'spans' | 'learnt'> {
  const { paper, citances, labels } = labelled(topicAssuming(workspace, about), steeringPolicy(workspace));
  const citance = citances.findIndex(({ id }) => id === about.citance);
  if (citance < 0) throw new Refusal('not-found', `${about.topic} no longer has this citance. Open the topic again.`);
  return { paper, citances, labels, citance };
}

export async function rankingFor(
  workspace: Workspace,
  about: InputOf<'proposals.ranking'>,
): Promise<RankedList | null> {
  if (modeIn(workspace, about.topic) === 'blind') return null;
  const asking = { ...steered(workspace, about), depth: about.depth, words: about.words };
  const active = await activeEngine(workspace);
  const { recipe, env, weights } = active;
  const keys = keysFor(workspace, active, asking.paper);
  return workspace.pool.run(
    'proposals',
    'ranking',
    { ...asking, engine: { recipe, env, weights } },
    { lane: 'interactive', keys },
  );
}

/** A proposal for a citance or, given the annotator's own spans, only their facet. Null in blind mode. */
export async function proposalFor(workspace: Workspace, about: About): Promise<Proposal | null> {
  if (modeIn(workspace, about.topic) === 'blind') return null;
  retrainingOf(workspace);
  const { paper, citances, labels, citance } = steered(workspace, about);
  const active = await activeEngine(workspace);
  const learnt = about.citance in contentOf(workspace, active.version).learnt;
  const proposal = await ask(workspace, active, {
    paper,
    citances,
    labels,
    citance,
    spans: about.spans ?? null,
    learnt,
  });
  if (about.spans) return proposal;
  const choices = await choicesFor(workspace, { ...about, spans: sentenceSpans(paper, proposal.proposed) });
  return { ...proposal, questions: tidyChoices({ ...choices, ...proposal.questions }) };
}
