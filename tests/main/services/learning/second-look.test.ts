import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Judgement } from '../../../../app/model/answer.ts';
import type { LabelledTopic } from '../../../../app/model/topic.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import type { Workspace } from '../../../../main/services/workspace.ts';
import { citespan, citespanJson } from '../../../support/command-line.ts';
import { inventedTopic, sentenceIn } from '../../../support/invented-topics.ts';
import { scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { citancesOf, judgementOf, topicRows } from '../../../support/small-topic.ts';

const topics = [1, 2, 3].map(inventedTopic);
const first = topics[0]!;
const slip = judgementOf(first.paper, [sentenceIn('Experiments', 8)]);
const sound = ({ paper }: LabelledTopic, at: number) => ({
  ...judgementOf(paper, [sentenceIn('Approach', at)]),
  seconds: 20,
});

function save(workspace: Workspace, topic: LabelledTopic, at: number, body: Judgement, parents: string[] = []) {
  const revision = workspace.revision({
    kind: 'judgement',
    topic: topic.id,
    subject: topic.citances[at]!.id,
    parents,
    body,
  });
  workspace.add({ revisions: [revision] });
  return revision.id;
}

/** Every answer is sound, but for those given for the first topic's citances. */
function project(
  others: Record<number, Judgement | null>,
  { path, all = topics }: { path?: string; all?: LabelledTopic[] } = {},
) {
  const workspace = scratchWorkspace(path ? { path } : undefined);
  for (const topic of all) {
    workspace.add(topicRows(topic.paper, topic.citances));
    for (const at of topic.citances.keys()) {
      const body = topic === all[0] && at in others ? others[at] : sound(topic, at);
      if (body) save(workspace, topic, at, body);
    }
  }
  return workspace;
}

const listOf = async (workspace: Workspace, top?: number) =>
  (await dispatch(workspace, 'answers.secondLook', { top })).answers;
const idOf = (at: number) => first.citances[at]!.id;

it('puts an unlikely answer, a doubtful "no match" and a hasty one in the first tenth, and says why', async () => {
  const noMatch = { ...slip, answer: { kind: 'no-match' as const } };
  const listed = await listOf(project({ 2: slip, 4: noMatch, 6: { ...sound(first, 6), seconds: 1.2 } }));

  expect(Object.fromEntries(listed.map(({ citance, reasons }) => [citance, reasons[0]]))).toEqual({
    [idOf(2)]: expect.stringMatching(/^Unlikely: the model ranks this sentence \d+\w\w of 41\.$/),
    [idOf(4)]: expect.stringMatching(`^No match, where the model gives sentence ${sentenceIn('Approach', 4)} a chance`),
    [idOf(6)]: 'Answered in 1.2 seconds.',
  });
});

it('sees no haste in an answer taken from a similar citance, or in a quick return to an answer', async () => {
  const workspace = project({ 1: { ...sound(first, 1), seconds: 0.4, reuse: 'copied' }, 2: null });
  save(workspace, first, 2, { ...sound(first, 2), seconds: 1, note: 'sure' }, [
    save(workspace, first, 2, sound(first, 2)),
  ]);

  const listed = await listOf(workspace, 100);
  expect(listed).toHaveLength(30);
  expect(listed.flatMap(({ reasons }) => reasons).join()).not.toMatch(/Answered in/);
});

it('doubts the odd one among citances that say nearly the same', async () => {
  const { text } = first.citances[0]!;
  const citances = citancesOf(first.paper, [text, `${text} Also.`, text.replace('take', 'took')]);
  const same = sound(first, 0);
  const workspace = project(
    { 0: same, 1: same, 2: judgementOf(first.paper, [sentenceIn('Conclusion', 0)]) },
    { all: [{ ...first, citances }] },
  );

  const inconsistent = (await listOf(workspace, 3)).filter(({ reasons }) =>
    reasons.some((one) => one.includes('nearly')),
  );
  expect(inconsistent).toMatchObject([
    {
      citance: citances[2]!.id,
      reasons: expect.arrayContaining(['Citances 1, 2 say nearly the same, and were answered differently.']),
    },
  ]);
});

it('trusts a slip more that two people made, and drops one that has been ruled on', async () => {
  const workspace = project({ 2: slip, 3: slip });
  workspace.annotator = 'B';
  save(workspace, first, 2, slip);
  expect((await listOf(workspace))[0]!.citance).toBe(idOf(3));

  const { considered } = (await dispatch(workspace, 'adjudicate.cases', { topic: first.id })).find(
    ({ citance }) => citance.id === idOf(3),
  )!;
  const ruling = { answer: slip.answer, alsoValid: [], considered, note: '' };
  await dispatch(workspace, 'adjudicate.rule', { topic: first.id, citance: idOf(3), parents: [], ruling });
  expect((await listOf(workspace, 100)).map(({ citance }) => citance)).not.toContain(idOf(3));
});

it('prints the list that the window shows, and changes nothing', async () => {
  const path = join(scratchFolder(), 'Lab.citespan');
  const workspace = project({ 2: slip }, { path });
  const shown = await listOf(workspace);
  await workspace.close();
  const before = readFileSync(path);

  const { answers } = citespanJson('second-look', path);
  expect(answers.map(({ citance }: { citance: string }) => citance)).toEqual(shown.map(({ citance }) => citance));
  expect(answers[0]).toEqual({
    topic: first.id,
    citance: idOf(2),
    number: '3',
    annotator: 'A',
    sids: [29],
    reasons: shown[0]!.reasons,
  });
  expect(citespan('second-look', path, '--top', '1').stdout).toMatch(
    /^1 of 30 answers[^]*citance 3, by A: 29\n {2}Unlikely/,
  );
  expect(citespan('second-look', path, '--top', '0').status).toBe(2);
  expect(readFileSync(path).equals(before)).toBe(true);
});
