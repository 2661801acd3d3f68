import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { completeRecipe } from '../../../../app/methods/recipe.ts';
import { registry } from '../../../../app/methods/registry.ts';
import { summarize } from '../../../../app/methods/summaries/summarize.ts';
import type { SummaryInput } from '../../../../app/methods/summaries/summarizer.ts';
import { trainSummarizer } from '../../../../app/methods/summaries/train.ts';
import type { LabelledTopic } from '../../../../app/model/topic.ts';
import { countWords, linesText, sentenceLine } from '../../../../app/summaries/lines.ts';
import { logTopic } from '../../../support/log-topic.ts';
import { citancesOf, paperOf } from '../../../support/small-topic.ts';
import { toyEnv } from '../../../support/toy-methods.ts';

const env = toyEnv();
const topic = logTopic();
const { paper, link } = topic;
const links = [link(0, [7], 'method'), link(1, [7, 8], 'method'), link(2, [9], 'results'), link(3, [6], 'method')];
const ALL = registry.summary.map(({ id }) => id);

function taught(human: number[]) {
  const text = linesText(human.map((index) => sentenceLine(paper, index)));
  const examples = [{ ...topic, labels: [], summaries: [{ kind: 'human', author: 'A', text }] }];
  return trainSummarizer(completeRecipe({ summary: { method: 'learned', params: { penalty: 0.1 } } }), examples, env);
}
const weights = taught([1, 9]);

type Text = Pick<LabelledTopic, 'paper' | 'citances'>;
function linesOf(method: string, input: Partial<SummaryInput>, params = {}, text: Text = topic, model = weights) {
  return summarize({ method, params }, model, text, { links, words: 40, target: 'human', ...input }, env);
}
const idsOf = (...args: Parameters<typeof linesOf>) => linesOf(...args).map(({ id }) => id);

describe.each(ALL)('%s', (method) => {
  it('keeps to whole sentences, the word limit, the pins and the removals', async () => {
    const sentences = fc.uniqueArray(fc.nat(paper.sentences.length - 1), { maxLength: 3 });
    const sources = [paper.text, ...topic.citances.map(({ text }) => text)].join(' ');
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 150 }), sentences, sentences, (words, pinned, others) => {
        const removed = others.filter((id) => !pinned.includes(id));
        const lines = linesOf(method, { words, pinned, removed });
        const ids = lines.map(({ id }) => id);
        const pinsFit = countWords(linesText(pinned.map((id) => sentenceLine(paper, id)))) <= words;

        expect(countWords(linesText(lines))).toBeLessThanOrEqual(words);
        expect(new Set(ids).size).toBe(ids.length);
        expect(removed.filter((id) => ids.includes(id))).toEqual([]);
        if (pinsFit) expect(ids).toEqual(expect.arrayContaining(pinned));
        for (const line of lines) {
          if (typeof line.id === 'number') expect(line).toEqual(sentenceLine(paper, line.id));
          else expect(sources).toContain(line.text);
        }
      }),
      { seed: 4, numRuns: 60 },
    );
  });

  it('stays as it is when one of its own sentences is pinned', () => {
    const ids = idsOf(method, {});
    for (const id of ids) expect(idsOf(method, { pinned: [id] })).toEqual(ids);
  });

  it('fills most of the limit for a paper that nobody cites', () => {
    const lines = linesOf(method, { links: [] }, {}, { paper, citances: [] });
    expect(countWords(linesText(lines))).toBeGreaterThan(28);
  });

  it('gives what there is of a title alone, and of a script without spaces', () => {
    for (const sentences of [['Logs'], ['原木の選別', '音で腐れを見つける。']]) {
      const odd = paperOf(sentences);
      const lines = linesOf(method, { links: [] }, {}, { paper: odd, citances: citancesOf(odd, ['[1]']) });
      expect(lines.map(({ text }) => text)).toEqual(sentences);
    }
  });
});

describe('lead', () => {
  it('stops at the first sentence that does not fit', () => {
    expect(idsOf('lead', { words: 38 })).toEqual([0, 1, 2]);
  });

  it('passes over a page that was taken for one sentence', () => {
    const runOn = paperOf(['Sorting Logs', 'word '.repeat(900), 'We sort logs by sound.']);
    expect(idsOf('lead', { links: [] }, {}, { paper: runOn, citances: [] })).toEqual([0, 2]);
  });
});

describe('the summarizers of Cohan and Goharian', () => {
  it('give every facet its turn, unless grouping is off', () => {
    expect(idsOf('facet-iterative', { words: 20 })).toEqual([7, 9]);
    expect(idsOf('facet-iterative', { words: 20 }, { byFacet: false })).toEqual([7, 8]);
  });

  it('pass over a sentence that repeats another, as far as novelty counts', () => {
    const input = { words: 21, links: links.filter(({ facets }) => facets[0] === 'method') };
    expect(idsOf('facet-greedy', input, { lambda: 1 })).toEqual([7, 8]);
    expect(idsOf('facet-greedy', input, { lambda: 0.3 })).toEqual([6, 7]);
  });
});

describe('the baselines', () => {
  it('clexrank quotes the citances, one from each cluster first', () => {
    const text = linesText(linesOf('clexrank', { words: 30 }));
    expect(text.match(/decision tree/g)).toHaveLength(1);
    expect(text).toContain('Salt water dulls the echo');
  });

  it('lexrank and sumbasic begin with what the paper says most, and sumbasic then moves on', () => {
    const sentences = ['Cranes lift logs.', 'Cranes lift bark.', 'Cranes sort logs.', 'Rivers carry timber.'];
    const text = { paper: paperOf(sentences), citances: [] };
    expect(idsOf('lexrank', { words: 3, links: [] }, {}, text)).toEqual([0]);
    expect(idsOf('lexrank', { words: 9, links: [] }, {}, text)).toEqual([0, 1, 2]);
    expect(idsOf('sumbasic', { words: 3, links: [] }, {}, text)).toEqual([0]);
    expect(idsOf('sumbasic', { words: 9, links: [] }, {}, text)).toContain(3);
  });
});

describe('learned', () => {
  it('follows the summaries that it was taught', () => {
    expect(idsOf('learned', { words: 25 })).toEqual([1, 9]);
    expect(idsOf('learned', { words: 19 }, {}, topic, taught([3, 11]))).toEqual([3, 11]);
  });

  it('learns nothing from topics without summaries', () => {
    expect(trainSummarizer(completeRecipe(), [{ ...topic, labels: [], summaries: [] }], env)).toEqual({});
  });
});
