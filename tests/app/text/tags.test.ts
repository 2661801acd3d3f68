import { describe, expect, it } from 'vitest';
import { loadTagger, nounPhrases, verbs } from '../../../app/text/tags.ts';

const tag = await loadTagger();

describe('parts of speech', () => {
  it('tells a verb from the noun of the same spelling', () => {
    expect(verbs(tag('We use a chart to parse sentences.'))).toEqual(['use', 'parse']);
    expect(verbs(tag('The use of a chart helps.'))).toEqual(['helps']);
  });

  it('finds noun phrases without their determiners', () => {
    const phrases = nounPhrases(tag('They trained a statistical parser on the Penn Treebank, which is large.'));

    expect(phrases).toEqual(['statistical parser', 'Penn Treebank']);
  });

  it('keeps a hyphenated modifier in its phrase', () => {
    expect(nounPhrases(tag('We built a phrase-based system.'))).toEqual(['phrase based system']);
  });

  it('tags a sentence alike whatever it has tagged before', () => {
    const sentence = 'Glorbing rerankers outglorb the unglorbed baselines.';
    const first = tag(sentence);
    tag('The unglorbed outglorb was Glorbing.');

    expect(tag(sentence)).toEqual(first);
  });

  it('finds nothing in empty text, and passes over a run of characters too long to be a word', () => {
    expect(tag('')).toEqual([]);
    expect(nounPhrases(tag(`The parser reads ${'a-'.repeat(100_000)} slowly.`))).toEqual(['parser']);
  });
});
