// The fixtures were written by the release that introduced their format. Never change them; add others for a new format.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readHistory } from '../../app/formats/jsonl/history.ts';
import { readModelFile } from '../../app/methods/model-file.ts';
import { propose } from '../../app/methods/pipeline.ts';
import { completeRecipe } from '../../app/methods/recipe.ts';
import { startEngine } from '../../main/engine/engine.ts';
import { dispatch } from '../../main/services/dispatch.ts';
import { proposalSetup, setProposalSetup } from '../../main/services/engine/setup.ts';
import { readProjectRows } from '../../main/store/copies.ts';
import { clinicalTopic } from '../support/clinical-topic.ts';
import { citespanJson } from '../support/command-line.ts';
import { readFiles } from '../support/corpus-files.ts';
import { scratchFolder, scratchWorkspace } from '../support/scratch.ts';
import { judgementOf } from '../support/small-topic.ts';

const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name);
const topic = 'Z31-0001';

function copy(format = 1) {
  const path = join(scratchFolder(), 'Lab.citespan');
  copyFileSync(fixture(`format-${format}.citespan`), path);
  return path;
}

describe('format 1', () => {
  it('opens a project with every row that its JSON Lines export holds', () => {
    const stored = readProjectRows(copy());
    const listed = readHistory('format-1.jsonl', readFileSync(fixture('format-1.jsonl'), 'utf8'));

    for (const table of ['papers', 'citances', 'revisions', 'sources'] as const) {
      expect(new Set(stored[table] as object[]), table).toEqual(new Set(listed[table] as object[]));
    }
    expect(stored.revisions).toHaveLength(25);
  });

  it('shows its answers, ruling, summaries, retrained model and experiment', async () => {
    const workspace = scratchWorkspace({ path: copy(), annotator: 'Lead' });
    const [first, second, ...rejected] = await dispatch(workspace, 'annotate.queue', { topic });
    const { active, versions } = await dispatch(workspace, 'models.state', {});
    const [run] = (await dispatch(workspace, 'experiments.overview', {})).runs;

    expect([first!.others.length, second!.own.judgement?.answer.kind, rejected]).toEqual([2, 'spans', []]);
    expect((await dispatch(workspace, 'adjudicate.cases', { topic }))[0]!.rulings).toHaveLength(1);
    expect((await dispatch(workspace, 'summary.written', { topic })).own.text).toBe('Cranes sort logs.');
    expect((await dispatch(workspace, 'summary.generated', { topic })).edits.pinned).toEqual([7]);
    expect(versions[0]).toMatchObject({ id: active, answers: 12 });
    expect(await dispatch(workspace, 'proposals.forCitance', { topic, citance: first!.citance.id })).toMatchObject({
      model: active,
      caveat: null,
    });
    expect((await dispatch(workspace, 'experiments.kept', { id: run!.id })).result.spans[0]!.name).toBe('bm25');
  });

  it('gives with a model file the scores and facets that the release gave, under headings that are now read otherwise', async () => {
    const { card, weights } = readModelFile('model', readFileSync(fixture('format-1.model.json'), 'utf8'));
    const { env } = await startEngine({ recipe: card.recipe, env: card, weights });
    const trial = clinicalTopic();
    const { answer } = judgementOf(trial.paper, [3], ['results']);
    const label = { citance: trial.citances[0]!.id, annotator: 'A', revision: 'first', weight: 1, answer };
    const proposals = [[], [label]].flatMap((labels) => [...propose(card.recipe, weights, trial, env, labels)]);
    const released = JSON.parse(readFileSync(fixture('format-1.proposals.json'), 'utf8'));

    expect(proposals.map(({ ranking: { scores, chosen }, facet }) => ({ scores: [...scores], chosen, facet }))).toEqual(
      released.map((one: { scores: number[] }) => ({
        ...one,
        scores: one.scores.map((score) => expect.closeTo(score, 4)),
      })),
    );
  });

  it('keeps its retrained model where the setup spells out the default of the release', async () => {
    const workspace = scratchWorkspace({ path: copy(), annotator: 'Lead' });
    const facets = { method: 'svm', params: { cost: 0.1, balanced: true, extended: true, historyVotes: true } };
    workspace.store.setLocal('proposal-setup', { recipe: { ...completeRecipe(), facets } });

    expect(proposalSetup(workspace).recipe).toEqual(completeRecipe());
    expect((await dispatch(workspace, 'models.state', {})).versions[0]).toMatchObject({ answers: 12 });
    setProposalSetup(workspace, { recipe: { facets } });
    expect(proposalSetup(workspace).recipe.facets.params).toMatchObject({ balanced: true });
  });

  it('proposes with a model file, which learnt to pick from the conclusion', () => {
    const out = scratchFolder();
    citespanJson('propose', copy(), '--model', fixture('format-1.model.json'), '--out', out);
    const firstSids = [...readFiles(out)['Task1/Z31-1001.csv']!.matchAll(/<S sid=""(\d+)/g)].map(([, sid]) =>
      Number(sid),
    );

    expect(firstSids.filter((sid) => sid > 30).length).toBeGreaterThanOrEqual(10);
  });
});

describe('format 2', () => {
  it('opens a project with every row that its JSON Lines export holds', () => {
    const stored = readProjectRows(copy(2));
    const listed = readHistory('format-2.jsonl', readFileSync(fixture('format-2.jsonl'), 'utf8'));

    for (const table of ['papers', 'citances', 'revisions', 'sources'] as const) {
      expect(new Set(stored[table] as object[]), table).toEqual(new Set(listed[table] as object[]));
    }
  });

  it('shows its question, how an answer was given, its retrained model, its run and its import', async () => {
    const workspace = scratchWorkspace({ path: copy(2), annotator: 'Lead' });
    const [, second] = await dispatch(workspace, 'annotate.queue', { topic });

    expect(second!.own.judgement).toMatchObject({
      answer: { questions: { accuracy: ['accurate'] } },
      reuse: 'copied',
      shown: { depth: 3, searched: true, starter: { candidates: [1] } },
    });
    expect(await dispatch(workspace, 'models.state', {})).toMatchObject({
      questions: [{ label: 'Accuracy' }],
      versions: [{ answers: 1 }, { id: 'starter' }],
      pending: 0,
    });
    expect(await dispatch(workspace, 'runs.list', {})).toMatchObject([{ name: 'llm', citances: 1 }]);
    expect(await dispatch(workspace, 'corpus.lastIntake', {})).toMatchObject({ kind: 'import' });
  });

  it('reads a model file, which knows its paper by its text', () => {
    const { card, weights } = readModelFile('model', readFileSync(fixture('format-2.model.json'), 'utf8'));

    expect(card).toMatchObject({ works: [topic], digests: [expect.any(String)] });
    expect(Object.keys(weights)).toEqual(expect.arrayContaining(['listwise', 'svm']));
  });
});
