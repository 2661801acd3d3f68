import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rankingScores } from '../../../../app/evaluation/per-citance.ts';
import {
  agreement,
  experiment,
  exportFrom,
  importInto,
  importProposals,
  propose,
  score,
  status,
} from '../../../../main/library/index.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { keptProposals } from '../../../../main/store/kept-proposals.ts';
import { lines, parsed } from '../../../support/data-sets.ts';
import { scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { biomedicalPath, examplePath, hasShared } from '../../../support/shared-data.ts';
import { bringBack, citances, laptop, leadProject, mergeFiles, sent, topic } from '../../../support/team.ts';

const quiet = { onWarning: () => undefined };

function runFile(...rows: unknown[]) {
  const path = join(scratchFolder(), 'run.jsonl');
  writeFileSync(path, rows.map((row) => (typeof row === 'string' ? row : lines(row))).join(''));
  return path;
}

const RUN = [
  {
    topic,
    citance: citances[0]!.id,
    ranking: [{ sid: 7, score: -1, reason: 'it names the crane' }, { sid: 99 }, { sid: 2, score: 5 }],
    facet: 'Aim',
  },
  { topic, citing: citances[1]!.citing, text: 'QUILL is quick', sids: [4, 3] },
  { topic, number: '77', sids: [1] },
];

async function leadWithRun() {
  const lead = leadProject();
  const report = await dispatch(lead, 'runs.keep', { path: { chosenPath: runFile(...RUN) }, name: 'llm' });
  return { lead, report };
}

const proposalAt = (workspace, place: number, id = topic) =>
  dispatch(workspace, 'annotate.queue', { topic: id }).then((queue) =>
    dispatch(workspace, 'proposals.forCitance', { topic: id, citance: queue[place]!.citance.id }),
  );

describe('a kept run', () => {
  it('drives the candidates and the facet, names what does not fit, and gives way visibly where it has nothing', async () => {
    const { lead, report } = await leadWithRun();
    expect(report).toMatchObject({
      citances: 2,
      lacking: 1,
      warnings: [expect.stringContaining('line 3 ('), expect.stringContaining('99 in line 1')],
    });

    expect(await proposalAt(lead, 0)).toMatchObject({
      ...{ method: 'outside', model: 'llm', proposed: [7], facet: 'aim', caveat: null },
      candidates: [{ sentence: 7, reasons: expect.arrayContaining(['it names the crane']) }, { sentence: 2 }],
    });
    const deeper = await dispatch(lead, 'proposals.ranking', { topic, citance: citances[0]!.id, depth: 30 });
    expect(deeper).toMatchObject({ listed: [{ sentence: 7 }, { sentence: 2 }], total: 2 });
    expect((await proposalAt(lead, 1))!.proposed).toEqual([4, 3]);
    expect(await proposalAt(lead, 2)).toMatchObject({
      method: 'listwise',
      caveat: expect.stringContaining('llm has nothing for this citance'),
    });
    expect(await status({ project: lead.store.path })).toMatchObject({ judgements: 0, annotators: 0 });
    expect((await agreement({ inputs: lead.store.path })).annotators).toEqual([]);
  });

  it('travels in an assisted batch, never in a blind one, and does not come back once removed', async () => {
    const { lead } = await leadWithRun();
    const [assisted, blind] = [await laptop(lead, 'A', 'assisted'), await laptop(lead, 'B', 'blind')];
    expect(await proposalAt(assisted, 0)).toMatchObject({ method: 'outside', proposed: [7] });
    expect(readFileSync(await sent(blind), 'latin1')).not.toMatch(/names the crane|llm/);
    await expect(importProposals({ project: blind.store.path, run: runFile(...RUN), name: 'x' })).rejects.toThrow(
      'answered blind',
    );

    const other = scratchWorkspace();
    await mergeFiles(other, await sent(assisted));
    expect(keptProposals(other.store)).toHaveLength(2);
    await dispatch(lead, 'runs.remove', { name: 'llm' });
    await bringBack(lead, assisted);
    expect([await dispatch(lead, 'runs.list', {}), (await proposalAt(lead, 0))!.method]).toEqual([[], 'listwise']);
  });

  it('follows its topic to a new id, and is replaced by a run of the same name', async () => {
    const { lead } = await leadWithRun();
    await dispatch(lead, 'project.renameTopic', { topic, id: 'quill', title: 'Cranes' });
    expect((await proposalAt(lead, 0, 'quill'))!.proposed).toEqual([7]);

    const report = await importProposals({
      project: lead.store.path,
      run: runFile({ topic: 'quill', number: 1, ranking: [9] }),
      name: 'llm',
    });
    expect([report.replaced, (await proposalAt(lead, 0, 'quill'))!.proposed]).toEqual([2, [9]]);
  });

  it.each([
    [[RUN[0], '{"topic"\n'], /run.jsonl, line 2: it is not JSON/],
    [[RUN[0], { topic, sids: [1] }], /line 2: it names no citance. Add "citance"/],
    [[RUN[0], { topic, number: 1 }], /line 2: it proposes nothing/],
    [[{ topic, number: 1, ranking: [{ sid: 'seven' }] }], /line 1: "ranking.0.sid"/],
    [[{ ...RUN[0], topic: 'other' }], /1 row matches no citance.*Nothing was changed/],
  ])('is refused whole (%#)', async (rows, message) => {
    const lead = leadProject();
    await expect(importProposals({ project: lead.store.path, run: runFile(...rows), name: 'llm' })).rejects.toThrow(
      message,
    );
    expect([keptProposals(lead.store), lead.store.local('proposal-setup')]).toEqual([[], null]);
  });
});

describe('rankings', () => {
  it('are proposed again as they were, score as their tables do, and are never imported as answers', async () => {
    const [project, tables, rankings] = ['lab.citespan', 'tables', 'rankings'].map((name) =>
      join(scratchFolder(), name),
    );
    await importInto({ project, inputs: [examplePath('corpus'), examplePath('answers')], ...quiet });
    await propose({ inputs: project, method: 'bm25', out: tables, ...quiet });
    await propose({ inputs: project, method: 'bm25', out: rankings, format: 'jsonl', ...quiet });
    const written = parsed(readFileSync(join(rankings, 'proposals.jsonl')));

    await importProposals({ project, run: rankings, name: 'kept' });
    for (const proposals of [rankings, 'kept']) {
      expect((await propose({ inputs: project, method: 'outside', proposals, ...quiet })).proposals).toEqual(written);
    }
    const fromTables = await propose({ inputs: project, method: 'outside', proposals: tables, ...quiet });
    expect(fromTables.proposals.map(({ sids }) => sids.toSorted())).toEqual(written.map(({ sids }) => sids.toSorted()));

    const byId = runFile(...written.map(({ citing: _, text: __, number: ___, ...line }) => line));
    const { ranking, ...overlaps } = await score({ gold: project, system: byId });
    expect(overlaps).toEqual(await score({ gold: project, system: tables }));
    expect((await score({ gold: examplePath('answers'), system: byId, ...quiet })).ranking).toEqual(ranking);
    const { spans } = await experiment({ inputs: project, method: 'bm25', run: rankings, ...quiet });
    for (const { scores } of spans.filter(({ name }) => name !== 'annotators')) {
      expect(scores['hit@5']!.value).toBeCloseTo(ranking!.hitAt[5]!, 9);
      expect(scores['recall@20']!.value).toBeCloseTo(ranking!.recallAt[20]!, 9);
    }
    await expect(importInto({ project, inputs: byId })).rejects.toThrow("it is a model's run");
  });

  it('give the measures of their definitions, in any order of lines', async () => {
    const row = (number: number, sids: number[], ranked?: number[]) => ({
      topic: 'T',
      citing: '',
      text: ranked ? '' : `text ${number}`,
      number: `${number}`,
      sids,
      facets: [],
      ranking: ranked?.map((sid) => ({ sid })),
    });
    const gold = [row(1, [3, 4]), row(2, [8]), row(3, []), row(4, [1])];
    const system = [row(1, [], [9, 4, 0, 1, 2, 3]), row(2, [], [8]), row(3, [], [1])];
    const wanted = {
      mrr: (1 / 2 + 1) / 3,
      hitAt: { 1: 1 / 3, 5: 2 / 3, 10: 2 / 3, 20: 2 / 3 },
      recallAt: { 1: 1 / 3, 5: 0.5, 10: 2 / 3, 20: 2 / 3 },
    };
    await fc.assert(
      fc.property(
        fc.shuffledSubarray(system, { minLength: 3 }),
        (some) => void expect(rankingScores(gold, some)).toEqual(wanted),
      ),
      { seed: 1 },
    );
  });

  it.skipIf(!hasShared)('are trusted by the ranker as far as corrections bear them out', async () => {
    const folder = scratchFolder();
    const project = join(scratchFolder(), 'lab.citespan');
    await importInto({ project, inputs: biomedicalPath(), ...quiet });
    await exportFrom({ project, format: 'dataset', out: folder, ...quiet });
    const all = parsed(readFileSync(join(folder, 'citances.jsonl'))).filter(({ gold }) => gold?.sids.length);
    const open = new Set([...new Set(all.map((one) => one.topic))].slice(5));
    writeFileSync(
      join(folder, 'citances.jsonl'),
      lines(...all.map((one) => (open.has(one.topic) ? { ...one, answers: [], gold: null } : one))),
    );
    const hits = async (sidOf?: (line, index: number) => number) => {
      const proposals =
        sidOf &&
        runFile(...all.map((one, index) => ({ topic: one.topic, citance: one.id, sids: [sidOf(one, index)] })));
      const made = await propose({ inputs: folder, useAnswers: true, proposals, ...quiet });
      return (
        made.proposals.filter(({ citance, ranking }) =>
          all.find(({ id }) => id === citance).gold.sids.includes(ranking[0]!.sid),
        ).length / made.citances
      );
    };
    const [alone, oracle, noise] = [
      await hits(),
      await hits(({ gold }) => gold.sids[0]),
      await hits((_, index) => 1 + ((index * 7) % 10)),
    ];

    expect(oracle).toBeGreaterThan(alone + 0.3);
    expect(noise).toBeGreaterThan(alone - 0.05);
  });
});
