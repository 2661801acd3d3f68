import type { QuestionState } from '../../../app/api/learning.ts';
import type { InputOf } from '../../../app/api/table.ts';
import type { LearntQuestions } from '../../../app/methods/questions/classifier.ts';
import type { Choices } from '../../../app/model/questions.ts';
import { sentencesOf } from '../../../app/model/spans.ts';
import { contentOf, inUse, lineageOf } from '../engine/versions.ts';
import { citancesOf } from '../project/citances.ts';
import { modeIn, schemeOf, viewerOf } from '../project/settings.ts';
import { referencePaper } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';

function learntInUse(workspace: Workspace): { version: string; learnt: LearntQuestions } {
  const version = inUse(workspace, lineageOf(workspace)).active;
  return { version, learnt: contentOf(workspace, version).questions ?? {} };
}

/** The values that the classifiers propose for a citance with these spans. None in blind mode. */
export async function choicesFor(workspace: Workspace, about: InputOf<'proposals.choices'>): Promise<Choices> {
  const { store, pool } = workspace;
  const { questions } = schemeOf(store);
  if (!questions || modeIn(workspace, about.topic) === 'blind') return {};
  const { version, learnt } = learntInUse(workspace);
  if (!Object.values(learnt).some(({ model }) => model)) return {};
  const [paper, citances] = [
    referencePaper(store, about.topic),
    citancesOf(store, about.topic, { viewer: viewerOf(workspace) }),
  ];
  const citance = citances.findIndex(({ id }) => id === about.citance);
  if (citance < 0) return {};
  const asked = { paper, citances, citance, sentences: sentencesOf(paper, about.spans), learnt, questions };
  return pool.run('questions', 'propose', asked, { lane: 'interactive', keys: { paper: paper.id, learnt: version } });
}

export function questionStates(workspace: Workspace): QuestionState[] {
  const { learnt } = learntInUse(workspace);
  return (schemeOf(workspace.store).questions ?? []).map(({ id, label }) => {
    const { of = 0, right = 0, commonest = 0, model } = learnt[id] ?? {};
    return { label, of, right, commonest, proposes: !!model };
  });
}
