import { describe, expect, it } from 'vitest';
import { candidatesOf, isGuess } from '../../../app/methods/candidates.ts';
import { quantitiesOf } from '../../../app/methods/context/listwise/quantities.ts';
import { unfamiliarity } from '../../../app/methods/context/listwise/unfamiliarity.ts';
import { PROPOSAL_STAGES, proposer, retrain } from '../../../app/methods/pipeline.ts';
import { completeRecipe, starterNameOf } from '../../../app/methods/recipe.ts';
import { SCISUMM_SCHEME } from '../../../app/model/facets.ts';
import { analyseTopic } from '../../../app/text/analysis.ts';
import { startEngine } from '../../../main/engine/engine.ts';
import { clinicalTopic, paperWith } from '../../support/clinical-topic.ts';
import { answeredFrom, inventedTopic } from '../../support/invented-topics.ts';
import { citancesOf } from '../../support/small-topic.ts';

const { recipe, env, weights } = await startEngine(
  { recipe: completeRecipe(), env: { seed: 1, scheme: SCISUMM_SCHEME }, weights: {} },
  PROPOSAL_STAGES,
);
const trial = proposer(recipe, weights, clinicalTopic(), env);
const analysed = (sentences: string[]) => analyseTopic({ paper: paperWith([['', sentences]]), citances: [] });

describe('the default ranker', () => {
  it('tells another field from its own, even where that is badly scanned', () => {
    const own = `We present a statistical parser whose language model improves translation accuracy. Training requires
      annotated corpora, lexical features, grammar induction, sentence alignment and semantic evaluation.`;
    const misread = 'Tlie parsc.r imt)roves trmlslation accuraey arld aligrlment featllres witll aunotated corl)ora.';

    expect(unfamiliarity(trial.topic, env.idf())).toBe(1);
    expect(unfamiliarity(analysed([own, own, own, misread]), env.idf())).toBe(0);
  });

  it('proposes the finding in the abstract of a trial, and says why', () => {
    const input = { citance: trial.topic.citances[0]!, confirmed: [] };
    const [best] = candidatesOf(trial.topic, input, trial.rank(input.citance, []));

    expect(best).toMatchObject({ sentence: 3, reasons: expect.arrayContaining(['in the abstract']) });
  });

  it('matches a number with its unit, however it is written', () => {
    const [, first, second] = analysed([
      'After 14 days on 2·5 mg, 12 % had 3 goals.',
      'A 14-day, 2.5-mg course: 12%.',
    ]).sentences;
    expect([first!, second!].map(quantitiesOf)).toEqual(Array(2).fill(['14day', '2.5mg', '12%']));
  });

  it('takes its candidates for guesses only when nothing matches', () => {
    const paper = paperWith([['Results', Array.from({ length: 80 }, (_, at) => `Docker w${at} slept well.`)]]);
    const prepared = proposer(
      recipe,
      weights,
      { paper, citances: citancesOf(paper, ['Rain fell.', 'W7 slept.']) },
      env,
    );

    expect(prepared.topic.citances.map((citance) => isGuess(prepared.rank(citance, [])))).toEqual([true, false]);
  });
});

describe('the default facet', () => {
  const [citance, other] = trial.topic.citances;
  const input = { citance: citance!, sentences: [7], confirmed: [] };

  it('follows one earlier answer on the same sentence', () => {
    const confirmed = [{ citance: other!, sentences: [7], facets: ['implication'], weight: 1 }];

    expect(trial.facets(input).facet).toBe('method');
    expect(trial.facets({ ...input, confirmed })).toEqual({
      facet: 'implication',
      runnerUp: expect.toBeOneOf(['method', null]),
    });
  });

  it('names the runner-up only when it is close', () => {
    const votes = (facets: string[]) =>
      facets.map((facet) => ({ citance: other!, sentences: [7], facets: [facet], weight: 1 }));

    expect(trial.facets({ ...input, confirmed: votes(['method', 'method']) }).runnerUp).toBeNull();
    expect(trial.facets({ ...input, confirmed: votes(['aim', 'aim', 'results', 'results']) }).runnerUp).not.toBeNull();
  });

  it('follows a lab whose commonest facet is another, on proposed spans of a new paper too', () => {
    const topics = [1, 2, 3, 4, 5].map((seed) => answeredFrom('Approach', inventedTopic(seed), () => 'results'));
    const learnt = proposer(recipe, retrain(recipe, topics, env, weights), clinicalTopic(), env);

    expect(learnt.facets({ ...input, proposed: true }).facet).toBe('results');
  });

  it('has bundled weights of its own with balanced=true', () => {
    const names = [false, true].map((balanced) => starterNameOf('facets', { method: 'svm', params: { balanced } }));
    expect(names).toEqual(['svm', 'svm-balanced']);
  });
});
