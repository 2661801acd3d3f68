import { describe, expect, it } from 'vitest';
import { compare, pooled, prf } from '../../../app/evaluation/counts.ts';
import { listwise } from '../../../app/methods/context/listwise/index.ts';
import { confirmedOf, PROPOSAL_STAGES, proposer, retrain, train, type Weights } from '../../../app/methods/pipeline.ts';
import { completeRecipe } from '../../../app/methods/recipe.ts';
import { SCISUMM_SCHEME } from '../../../app/model/facets.ts';
import { textOf } from '../../../app/model/paper.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { sectionKinds } from '../../../app/text/section-kinds.ts';
import { startEngine, starterModel } from '../../../main/engine/engine.ts';
import { readTopics } from '../../../scripts/read-topics.ts';
import { answeredFrom, inventedTopic, labelOf } from '../../support/invented-topics.ts';
import { corpusPath, hasShared } from '../../support/shared-data.ts';

const {
  recipe,
  env,
  weights: bundled,
} = await startEngine(
  { recipe: completeRecipe(), env: { seed: 1, scheme: SCISUMM_SCHEME }, weights: {} },
  PROPOSAL_STAGES,
);

/** Each answer beside what the weights make of its citance and of its span, with no history to help. */
function trials(weights: Weights, topics: LabelledTopic[]) {
  return topics.flatMap((topic) => {
    const prepared = proposer(recipe, weights, topic, env);
    return confirmedOf(prepared.topic, topic.labels).map((answer) => {
      const { chosen, scores } = prepared.rank(answer.citance, []);
      return { topic, answer, chosen, scores, facet: prepared.facets({ ...answer, confirmed: [] }).facet };
    });
  });
}

function firstAnswers(topics: LabelledTopic[], count: number) {
  return topics.map((topic) => {
    const labels = topic.labels.slice(0, count);
    count -= labels.length;
    return { ...topic, labels };
  });
}

function conclusionOf({ paper }: LabelledTopic) {
  const kinds = sectionKinds(paper);
  return paper.sentences.flatMap(({ section }, index) => (kinds[section] === 'conclusion' ? index : []));
}

const saysWe = ({ paper }: LabelledTopic, sentence: number) =>
  /\b(?:we|our)\b/i.test(textOf(paper, paper.sentences[sentence]!));
const share = <Item>(items: Item[], holds: (item: Item) => boolean) => items.filter(holds).length / items.length;

function inventedSetting() {
  const topics = Array.from({ length: 10 }, (_, seed) => answeredFrom('Approach', inventedTopic(seed)));
  return { starter: bundled, corrected: topics.slice(0, 5), unseen: topics.slice(5) };
}

/** The bundled weights have seen all 40 topics, so the starter here is trained on half of them. */
async function realSetting() {
  const topics = await readTopics(corpusPath('Training-Set-2018'));
  const quarter = (...wanted: number[]) => topics.filter((_, index) => wanted.includes(index % 4));
  return { starter: train(recipe, quarter(0, 1), env), corrected: quarter(2), unseen: quarter(3) };
}

for (const [name, setUp, available] of [
  ['invented papers', inventedSetting, true],
  ['real papers', realSetting, hasShared],
] as const) {
  describe.skipIf(!available)(`retraining on ${name}`, () => {
    let setting: ReturnType<typeof realSetting> | undefined;

    it('learns "pick from the conclusion" from 50 corrections', async () => {
      const { starter, corrected, unseen } = await (setting ??= Promise.resolve(setUp()));
      const concluding = (topics: LabelledTopic[]) => topics.filter((topic) => conclusionOf(topic).length > 0);
      const corrections = concluding(corrected).map((topic) => ({
        ...topic,
        labels: trials(starter, [topic]).map(({ answer, scores }) =>
          labelOf(
            topic,
            answer.citance.index,
            conclusionOf(topic)
              .sort((a, b) => scores[b]! - scores[a]!)
              .slice(0, 1),
          ),
        ),
      }));
      const following = (weights: Weights) =>
        share(trials(weights, concluding(unseen)), ({ topic, chosen }) => conclusionOf(topic).includes(chosen[0]!));

      expect(following(starter)).toBeLessThan(0.3);
      expect(following(retrain(recipe, firstAnswers(corrections, 50), env, starter))).toBeGreaterThanOrEqual(0.75);
    });

    it('learns "we or our means Aim" from 50 corrections', async () => {
      const { starter, corrected, unseen } = await (setting ??= Promise.resolve(setUp()));
      const relabelled = (topic: LabelledTopic) => ({
        ...topic,
        labels: trials(starter, [topic]).map(({ answer: { citance, sentences } }) =>
          labelOf(topic, citance.index, sentences.slice(0, 1), [saysWe(topic, sentences[0]!) ? 'aim' : 'method']),
        ),
      });
      const aims = (weights: Weights, we: boolean) =>
        share(
          trials(weights, unseen.map(relabelled)).filter(
            ({ topic, answer }) => saysWe(topic, answer.sentences[0]!) === we,
          ),
          ({ facet }) => facet === 'aim',
        );
      const learnt = retrain(recipe, firstAnswers(corrected.map(relabelled), 50), env, starter);

      expect(aims(starter, true)).toBeLessThan(0.3);
      expect(aims(learnt, true)).toBeGreaterThanOrEqual(0.75);
      expect(aims(learnt, false)).toBeLessThanOrEqual(0.25);
    });

    it('loses at most 0.01 to 3 ordinary corrections', async () => {
      const { starter, corrected, unseen } = await (setting ??= Promise.resolve(setUp()));
      const figures = (weights: Weights) => {
        const all = trials(weights, unseen);
        const { f1 } = prf(pooled(all.map(({ answer, chosen }) => compare(answer.sentences, chosen))));
        return { f1, accuracy: share(all, ({ answer, facet }) => answer.facets.includes(facet!)) };
      };
      const before = figures(starter);
      for (const topic of corrected) {
        const after = figures(retrain(recipe, firstAnswers([topic], 3), env, starter));
        expect(before.f1 - after.f1, topic.id).toBeLessThanOrEqual(0.01);
        expect(before.accuracy - after.accuracy, topic.id).toBeLessThanOrEqual(0.01);
      }
    });
  });
}

it('says what every weight of the default ranker means', () => {
  const weights = listwise.training!.weights!(
    listwise.training!.model.parse(starterModel('listwise').weights.listwise),
  );
  expect(weights.length).toBeGreaterThan(40);
  expect(weights.filter(({ meaning }) => !meaning)).toEqual([]);
});
