import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { contentId } from '../../app/model/identity.ts';
import { dispatch } from '../../main/services/dispatch.ts';
import { exportOutputs } from '../../main/services/export/export-outputs.ts';
import { Workspace } from '../../main/services/workspace.ts';
import { rowsIn } from '../support/rows.ts';
import { topicRows } from '../support/small-topic.ts';
import { answer, citances, mergeFiles, paper, rule, sent, topic } from '../support/team.ts';

/** Who sits at each laptop: one person has two, and spells their name differently on a third. */
const PEOPLE = ['A', 'A', 'a.', 'B'];

const place = fc.nat(citances.length - 1);
const sids = fc.uniqueArray(fc.integer({ min: 1, max: 3 }), { minLength: 1 });
type Act = (workspace: Workspace, files: string[]) => Promise<unknown>;
const act = <Input>(name: string, input: fc.Arbitrary<Input>, make: (input: Input) => Act) =>
  input.map((value) => ({ name, value, run: make(value) }));

async function settle(workspace: Workspace) {
  const [fork] = (await dispatch(workspace, 'team.overview', {})).forks;
  if (fork) await dispatch(workspace, 'team.settleFork', { topic: fork.topic, keep: fork.versions[0]!.id });
}

async function join(workspace: Workspace, [spelling, sameAs]: string[]) {
  const { annotators } = await dispatch(workspace, 'team.overview', {});
  const joined =
    annotators.some(({ spellings }) => spellings.length > 0) || workspace.store.revisions('alias').length > 0;
  await dispatch(workspace, 'team.join', { spelling: spelling!, sameAs: joined ? null : sameAs! });
}

const answering = act('answer', fc.tuple(place, fc.option(sids)), (given) => (at) => answer(at, ...given));
const acts = fc.oneof(
  { arbitrary: answering, weight: 6 },
  act('rule', fc.tuple(place, sids), (given) => (at) => rule(at, ...given)),
  act('undo', fc.constant(null), () => (at) => dispatch(at, 'annotate.revert', { direction: 'undo' })),
  act('accept', fc.constant(null), () => (at) => dispatch(at, 'adjudicate.acceptUnanimous', { topic })),
  act('settle', fc.constant(null), () => settle),
  act('join', fc.shuffledSubarray(['A', 'a.'], { minLength: 2 }), (names) => (at) => join(at, names)),
  act('guide', fc.string(), (text) => (at) => dispatch(at, 'team.setGuidelines', { text, scheme: SCISUMM_SCHEME })),
  act('send', fc.constant(null), () => async (at, files) => files.push(await sent(at))),
  act(
    'receive',
    fc.nat(),
    (which) => async (at, files) => files.length && mergeFiles(at, files[which % files.length]!),
  ),
);
/** Each step has a time of its own, as if the laptops' clocks were wrong. */
const steps = fc.array(fc.record({ laptop: fc.nat(PEOPLE.length - 1), hour: fc.nat(5), act: acts }), {
  minLength: 10,
  maxLength: 30,
});

/** Projects that were created apart, worked on, and sent around. */
async function filesFrom(history: typeof steps extends fc.Arbitrary<infer Steps> ? Steps : never) {
  let hour = 0;
  const laptops = PEOPLE.map((annotator) => new Workspace({ annotator, now: () => new Date(hour * 3_600_000) }));
  const files: string[] = [];
  for (const laptop of laptops) laptop.add(topicRows(paper, citances));
  for (const step of history) {
    hour = step.hour;
    await step.act.run(laptops[step.laptop]!, files);
  }
  for (const laptop of laptops) files.push(await sent(laptop));
  const made = laptops.flatMap(({ store }) => rowsIn(store).revisions);
  await Promise.all(laptops.map((laptop) => laptop.close()));
  return { files, made };
}

async function projectAfter(merges: string[][]) {
  const lead = new Workspace({ annotator: 'Lead' });
  for (const files of merges) await mergeFiles(lead, ...files);
  const exports = (['csv', 'corpus', 'jsonl'] as const).flatMap((format) =>
    (['answers', 'gold'] as const).map((labels) => [...exportOutputs(lead.store, { format, labels }).outputs]),
  );
  const project = {
    revisions: new Set(rowsIn(lead.store).revisions.map(contentId)),
    team: await dispatch(lead, 'team.overview', {}),
    cases: await dispatch(lead, 'adjudicate.cases', { topic }),
    exports,
  };
  await lead.close();
  return project;
}

it('promise 2: merging the same files in any order, any number of times, gives the same project', async () => {
  const repeats = fc.array(fc.nat(), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(steps, repeats, fc.gen(), async (history, again, draw) => {
      const { files, made } = await filesFrom(history);
      const order = [...files.keys(), ...again.map((which) => which % files.length)];
      const shuffled = draw(fc.shuffledSubarray<number>, order, { minLength: order.length });

      const atOnce = await projectAfter([files]);
      expect(await projectAfter(shuffled.map((which) => [files[which]!]))).toEqual(atOnce);
      expect(atOnce.revisions).toEqual(new Set(made.map(contentId)));
    }),
    { seed: 2, numRuns: 20 },
  );
}, 120_000);
