import { describe, expect, it } from 'vitest';
import type { TrainingTopic } from '../../../../app/methods/method.ts';
import { resolve } from '../../../../app/methods/recipe.ts';
import { answered, sectionedPaper, toyEnv, toyTopic } from '../../../support/toy-methods.ts';

const env = toyEnv();
const paper = sectionedPaper({
  Approach: ['We train a parser with a chart algorithm.', 'The algorithm fills the chart.'],
  Results: ['Accuracy rose to a record score.', 'The score shows better accuracy.'],
});
const citances = Array.from({ length: 30 }, (_, at) => (at % 3 ? 'Their chart algorithm' : 'Their accuracy score'));
const topic = toyTopic(paper, citances);
const training = answered(
  topic,
  citances.map((_, at) => (at % 3 ? 0 : 2)),
  citances.map((_, at) => (at % 3 ? 'method' : 'results')),
);

function classifier(id: string, given = {}, topics: TrainingTopic[] = [training], start: unknown = null) {
  const { method, params } = resolve('facets', { method: id, params: given });
  const trained = method.training!.train(topics, params, env, start);
  const model = method.training!.model.parse(JSON.parse(JSON.stringify(trained)));
  const classify = method.prepare(topic, params, model, env);
  const facetOf = (citance: number, sentences: number[]) => {
    const scores = classify({ citance: topic.citances[citance]!, sentences, confirmed: [] });
    return [...scores].sort((a, b) => b[1] - a[1])[0]?.[0];
  };
  return { model, facetOf };
}

describe.each([
  ['logistic', {}],
  ['random-forest', { features: 'cohan-goharian' }],
  ['random-forest', { features: 'klampfl' }],
])('%s with %o', (id, params) => {
  it('tells the facet of sentences that it was not trained on', () => {
    const { facetOf } = classifier(id, params);

    expect([facetOf(1, [1]), facetOf(0, [3])]).toEqual(['method', 'results']);
  });

  it('answers for an empty span', () => {
    expect(classifier(id, params).facetOf(1, [])).toBeDefined();
  });

  it('proposes nothing when no answer had a facet', () => {
    const bare = { topic, answers: training.answers.map((answer) => ({ ...answer, facets: [] })) };

    expect(classifier(id, params, [bare]).facetOf(0, [0])).toBeUndefined();
  });
});

describe('majority', () => {
  it('gives the commonest facet whatever the span', () => {
    expect(classifier('majority').facetOf(0, [2])).toBe('method');
  });

  it('leaves the facet that it started with once the project’s answers outweigh it', () => {
    const { model } = classifier('majority');
    const aims = (count: number) => [answered(topic, Array(count).fill(0), Array(count).fill('aim'))];

    expect(classifier('majority', {}, aims(3), model).facetOf(0, [0])).toBe('method');
    expect(classifier('majority', {}, aims(20), model).facetOf(0, [0])).toBe('aim');
  });
});
