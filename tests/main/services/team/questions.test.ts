import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { randomBelow, seededRandom } from '../../../../app/learning/random.ts';
import { SCISUMM_SCHEME } from '../../../../app/model/facets.ts';
import { ACCURACY, INTENT } from '../../../../app/model/questions.ts';
import { agreement, experiment, importInto, summarize } from '../../../../main/library/index.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { readFiles } from '../../../support/corpus-files.ts';
import { lines } from '../../../support/data-sets.ts';
import { scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { judgementOf } from '../../../support/small-topic.ts';
import { answer, bringBack, caseAt, exported, laptop, leadProject, paper, rule } from '../../../support/team.ts';

const quiet = { onWarning: () => undefined };
const scheme = { ...SCISUMM_SCHEME, questions: [ACCURACY] };

async function answeredTeam() {
  const lead = leadProject();
  await dispatch(lead, 'team.setGuidelines', { text: 'Be exact.', scheme });
  const laptops = [await laptop(lead, 'A'), await laptop(lead, 'B')];
  const given = [
    ['accurate', 'accurate', 'irrelevant'],
    ['accurate', 'misquoted', 'irrelevant'],
  ];
  for (const [who, one] of laptops.entries()) {
    for (const [place, value] of given[who]!.entries()) {
      const base = place < 2 ? judgementOf(paper, [5]).answer : { kind: 'no-match' as const };
      await answer(one, place, [5], { answer: { ...base, questions: { accuracy: [value] } } });
    }
  }
  await bringBack(lead, ...laptops);
  return { lead, laptops };
}

describe('a question', () => {
  it('goes out in blind batches, and is measured with the answers that have no span', async () => {
    const { lead, laptops } = await answeredTeam();
    expect((await dispatch(laptops[0]!, 'project.settings', {})).scheme).toEqual(scheme);

    const { accuracy } = (await agreement({ inputs: lead.store.path, ...quiet })).questions;
    // Two of three agree, and chance gives (2·1 + 1·1) / 9.
    expect(accuracy).toMatchObject({
      raw: expect.closeTo(2 / 3),
      kappa: expect.closeTo(0.5),
      details: { kappa: { n: 3, interval: expect.any(Array) } },
    });
  });

  it('keeps a citance out of the gold while people differ on it, and makes a ruling stale when it changes', async () => {
    const { lead, laptops } = await answeredTeam();
    expect([(await caseAt(lead, 0))!.kind, (await caseAt(lead, 1))!.kind]).toEqual(['unanimous', 'question-only']);
    expect((await exported(lead, { format: 'dataset' })).open).toMatchObject([{ number: '2', reason: 'disputed' }]);

    await rule(lead, 1, [5]);
    await answer(laptops[0]!, 1, [5], {
      answer: { ...judgementOf(paper, [5]).answer, questions: { accuracy: ['indirect'] } },
    });
    await bringBack(lead, laptops[0]!);
    expect((await caseAt(lead, 1))!.stale).toBe(true);
  });

  it('stands in a release and a summary, and is named by the formats that have no field for it', async () => {
    const { lead } = await answeredTeam();
    const { files } = await exported(lead, { format: 'release' });
    expect(String(files['answers.csv'])).toMatch(/Question accuracy\r?\n[^]*,misquoted\r?\n/);
    expect(String(files['DATASHEET.md'])).toMatch(
      /## Questions[^]*\| Accuracy \| 0.67[^]*Accuracy: Misquoted \| 0 \| 1/,
    );
    expect(String(files['GUIDELINES.md'])).toContain('| Oversimplified | oversimplified |');
    expect((await exported(lead, { format: 'csv' })).leftOut).toContain(
      "the values chosen for the project's questions (6)",
    );

    const out = scratchFolder();
    await summarize({ inputs: lead.store.path, useAnswers: true, format: 'html', out, ...quiet });
    expect(Object.values(readFiles(out)).join()).toContain('Accuracy: Accurate, Misquoted');
  });

  it('leaves earlier answers with work to do when it is added as required', async () => {
    const lead = leadProject();
    await answer(lead, 0, [5]);
    const answered = async (required: boolean) => {
      await dispatch(lead, 'team.setGuidelines', {
        text: '',
        scheme: { facets: [], questions: [{ ...INTENT, required }] },
      });
      return (await dispatch(lead, 'project.topics', {}))[0]!.answered;
    };
    expect([await answered(false), await answered(true)]).toEqual([1, 0]);
  });
});

describe("a question's classifier", () => {
  const PHRASES = {
    background: 'It is well known that',
    method: 'We use the tool with which',
    'result-comparison': 'Our figures agree with the finding that',
  };

  /** Intent follows the wording, and Accuracy is drawn by lot. */
  function inventedSet() {
    const [folder, random] = [scratchFolder(), seededRandom(3)];
    const papers = ['a', 'b', 'c', 'd'].map((id) => ({
      id,
      sentences: Array.from({ length: 25 }, (_, at) => `Cranes of ${id} sort log ${at}.`),
    }));
    const citances = Array.from({ length: 80 }, (_, at) => {
      const [intent, phrase] = Object.entries(PHRASES)[randomBelow(random, 3)]!;
      const questions = { intent, accuracy: random() < 0.7 ? 'accurate' : 'indirect' };
      return {
        topic: papers[at % 4]!.id,
        text: `${phrase} cranes sort ${at} logs.`,
        answers: [{ annotator: 'A', sids: [randomBelow(random, 25)], questions }],
      };
    });
    writeFileSync(join(folder, 'papers.jsonl'), lines(...papers));
    writeFileSync(
      join(folder, 'citances.jsonl'),
      lines(...citances, { topic: 'a', text: 'We use the tool with which tugs tow.' }),
    );
    return folder;
  }

  it('proposes only once it beats the commonest value on later answers', async () => {
    const project = join(scratchFolder(), 'lab.citespan');
    await importInto({ project, inputs: inventedSet(), ...quiet });
    const workspace = scratchWorkspace({ path: project });
    const citance = (await dispatch(workspace, 'annotate.queue', { topic: 'a' })).at(-1)!.citance.id;
    const proposed = async () => (await dispatch(workspace, 'proposals.forCitance', { topic: 'a', citance }))!;
    expect(await proposed()).toMatchObject({ facet: null, questions: undefined });

    await dispatch(workspace, 'models.retrain', {});
    await vi.waitUntil(async () => (await dispatch(workspace, 'models.state', {})).active !== 'starter', 60_000);

    expect((await proposed()).questions).toEqual({ intent: ['method'] });
    const states = (await dispatch(workspace, 'models.state', {})).questions;
    expect(states.map(({ label, of, proposes }) => [label, of, proposes]).sort()).toEqual([
      ['Accuracy', 48, false],
      ['Intent', 48, true],
    ]);
  });

  it('stands beside the commonest value in an experiment', async () => {
    const { questions } = await experiment({ inputs: inventedSet(), method: 'bm25', folds: 2, ...quiet });
    const accuracy = (name: string) =>
      questions!.find((row) => row.name === name && row.on === 'intent')!.scores.accuracy!.value;
    expect(accuracy('svm')).toBe(1);
    expect(accuracy('majority')).toBeLessThan(0.5);
  });
});
