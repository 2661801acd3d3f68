import type { ModelReview } from '../../../app/api/learning.ts';
import { lessonsOf } from '../../../app/evaluation/learning/lessons.ts';
import { marksOf, sheetOf, type Sheet } from '../../../app/evaluation/learning/marks.ts';
import { setback } from '../../../app/evaluation/learning/setback.ts';
import { doubtedAnswers, type TopicInDoubt } from '../../../app/evaluation/second-look/doubts.ts';
import { answerCount } from '../../../app/methods/model-file.ts';
import { PROPOSAL_STAGES, type Weights } from '../../../app/methods/pipeline.ts';
import { completeRecipe } from '../../../app/methods/recipe.ts';
import { paperDigest, seenBy } from '../../../app/methods/seen-papers.ts';
import type { FacetScheme } from '../../../app/model/facets.ts';
import type { DoubtedAnswer, Skill } from '../../../app/model/learning.ts';
import type { Report } from '../../../app/model/progress.ts';
import { DEFAULT_SEED } from '../../../app/model/recipe.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { startEngine, type Engine } from '../../engine/engine.ts';
import { starterFor } from '../../engine/starter.ts';

interface Work {
  /** Without weights of its own. */
  engine: Engine;
  topics: LabelledTopic[];
}

interface Version {
  id: string;
  weights: Weights;
  /** The topics that it learnt from. */
  works: string[];
}

const together = (sheets: Sheet[]): Sheet => ({
  spans: sheets.flatMap(({ spans }) => spans),
  facets: sheets.flatMap(({ facets }) => facets),
});

export const tasks = {
  async setback({ engine, topics, fresh }: Work & { fresh: string[] }): Promise<Skill | null> {
    return setback(await startEngine(engine, PROPOSAL_STAGES), topics, new Set(fresh));
  },

  async scores({ engine, topics, versions }: Work & { versions: Version[] }): Promise<ModelReview['scores']> {
    const { engine: bundled, hasSeen } = starterFor(engine);
    const [own, starter] = [await startEngine(engine, PROPOSAL_STAGES), await startEngine(bundled, PROPOSAL_STAGES)];
    const tried = versions.map(({ id, weights, works }) => {
      const digests = topics.filter((topic) => works.includes(topic.id)).map(({ paper }) => paperDigest(paper));
      const model = { ...own, weights: { ...own.weights, ...weights } };
      return {
        id,
        model,
        learnt: seenBy([{ works, digests }]),
        marked: [] as { answers: number; own: Sheet; starter: Sheet }[],
      };
    });
    // Topic by topic, so that each is analysed once for all the versions.
    for (const topic of topics.filter((one) => answerCount(one) > 0 && !hasSeen(one))) {
      const sheet = sheetOf(starter, [topic]);
      for (const { model, marked } of tried.filter(({ learnt }) => !learnt(topic))) {
        marked.push({ answers: answerCount(topic), own: sheetOf(model, [topic]), starter: sheet });
      }
    }
    const scores = tried.flatMap(({ id, marked }) => {
      const marks = (whose: 'own' | 'starter') => marksOf(together(marked.map((one) => one[whose])));
      const answers = marked.reduce((sum, one) => sum + one.answers, 0);
      return answers > 0
        ? [[id, { papers: marked.length, answers, own: marks('own'), starter: marks('starter') }] as const]
        : [];
    });
    return Object.fromEntries(scores);
  },

  /** The engine has the weights in use. */
  async lessons({ engine, topics }: Work): Promise<string[]> {
    const starter = await startEngine(starterFor(engine).engine, PROPOSAL_STAGES);
    return lessonsOf(await startEngine(engine, PROPOSAL_STAGES), starter, topics);
  },

  async secondLook(
    { topics, scheme, top }: { topics: TopicInDoubt[]; scheme: FacetScheme; top: number },
    report: Report,
  ): Promise<DoubtedAnswer[]> {
    const engine = { recipe: completeRecipe(), env: { seed: DEFAULT_SEED, scheme }, weights: {} };
    const { weights, env } = await startEngine(engine, ['context']);
    return doubtedAnswers(topics, { weights, hasSeen: starterFor(engine).hasSeen }, env, report).slice(0, top);
  },
};
