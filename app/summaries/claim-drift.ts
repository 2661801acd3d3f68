import type { Span } from '../model/paper.ts';

/**
 * Words by which authors state a claim as a possibility.
 * "Can", "would" and "should" are left out: in papers they mostly speak of ability, consequence or advice.
 */
const HEDGES = [
  'could|might|may',
  'possibly|probably|perhaps|maybe|presumably|potentially|apparently|arguably|conceivably|plausibly|seemingly',
  'tentative(?:ly)?|putative(?:ly)?',
  // "The method suggested by Quill" and "suggested above" mean "proposed".
  'suggest(?:s|ing|ive)?|suggested(?= that\\b)',
  'seem(?:s|ed)?|appear(?:s|ed)?(?= (?:to|that)\\b)',
  // "The most likely tag" is a term of statistics.
  '(?<!\\b(?:most|more|least|less|equally|how) )(?:un)?likely',
  '(?<=\\b(?:is|remains) )(?:possible|plausible|probable|conceivable)(?= that\\b)',
  'believes?|speculat(?:e|es|ed|ive)|conjectur(?:e|es|ed)|suspects?|hypothesi[sz](?:e|es)|hypothesi[sz]ed(?= that\\b)',
];
const HEDGE = new RegExp(`(?<![\\p{L}\\p{N}-])(?:${HEDGES.join('|')})(?![\\p{L}\\p{N}-])`, 'giu');

/** A citance also keeps its distance by naming the claim as the authors' opinion. */
const ATTRIBUTION = /\b(?:suggest|argu|claim|hypothes|speculat|conjectur|postulat|believ)\p{L}*/iu;

/** Where a text hedges. With a capital, "May" is the month or a name. */
function hedgesIn(text: string): Span[] {
  return [...text.matchAll(HEDGE)]
    .filter(([word]) => word !== 'May')
    .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
}

/**
 * Claim drift (Cohan and Goharian, figure 1): the cited text hedges and the citance does not. Gives the offsets of the
 * hedging words in `cited`, or null. It compares words, not claims, so it is a cue to look and never a verdict.
 */
export function claimDrift(citance: string, cited: string): Span[] | null {
  const hedges = hedgesIn(cited);
  if (hedges.length === 0 || hedgesIn(citance).length > 0 || ATTRIBUTION.test(citance)) return null;
  return hedges;
}

/** The hedging words, in lower case and each once, for saying what was found. */
export function hedgeWords(cited: string, hedges: readonly Span[]): string[] {
  return [...new Set(hedges.map(({ start, end }) => cited.slice(start, end).toLowerCase()))];
}

/** The text in pieces, each either a hedge or what lies between two. */
export function splitAtHedges(cited: string, hedges: readonly Span[]): { text: string; hedge: boolean }[] {
  const cuts = [0, ...hedges.flatMap(({ start, end }) => [start, end]), cited.length];
  return cuts
    .slice(1)
    .map((end, index) => ({ text: cited.slice(cuts[index], end), hedge: index % 2 === 1 }))
    .filter(({ text }) => text !== '');
}
