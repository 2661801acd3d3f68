import type { Facet } from '../../model/facets.ts';
import type { FacetInput, FacetScores } from '../method.ts';

/** The score of a facet that the model never met: that of a clear "no". */
const UNSEEN = -1;
/** What the answers on the same sentence weigh, and all of the paper's. Without class weights there is a wider lead to overcome. */
const STRENGTHS = { balanced: { sentence: 2, paper: 1 }, plain: { sentence: 3, paper: 2 } };

/**
 * Adds a / (A + 1) and (t − k · share) / (k + 3), each times its strength, to each facet's score. Of the k answers
 * confirmed for the paper, t have the facet; of the A among them that share a sentence with the span, a have it.
 * `shares` are those that a model without class weights expects already; one with class weights has none.
 */
export function withHistoryVotes(
  scores: FacetScores,
  { sentences, confirmed }: FacetInput,
  shares: ReadonlyMap<Facet, number>,
): FacetScores {
  const answers = confirmed.filter(({ facets }) => facets.length > 0);
  const sharing = answers.filter((answer) => answer.sentences.some((sentence) => sentences.includes(sentence)));
  const voted = new Map(scores);
  const add = (facet: Facet, amount: number) => voted.set(facet, (voted.get(facet) ?? UNSEEN) + amount);
  const vote = (voters: typeof answers, strength: number, doubt: number): number => {
    const total = voters.reduce((sum, { weight }) => sum + weight, doubt);
    for (const { facets, weight } of voters) for (const facet of facets) add(facet, (strength * weight) / total);
    return (strength * (total - doubt)) / total;
  };
  const { sentence, paper } = STRENGTHS[shares.size > 0 ? 'plain' : 'balanced'];
  vote(sharing, sentence, 1);
  const cast = vote(answers, paper, 3);
  for (const [facet, share] of shares) add(facet, -cast * share);
  return voted;
}
