import type { FacetInput, FacetScores } from '../method.ts';

/**
 * Adds 2a / (A + 1) + t / (k + 3) to each facet's score. Of the k answers confirmed for the paper, t have the facet;
 * of the A among them that share a sentence with the span, a have it. A facet without a score starts from `unseen`.
 */
export function withHistoryVotes(
  scores: FacetScores,
  { sentences, confirmed }: FacetInput,
  unseen: number,
): FacetScores {
  const answers = confirmed.filter(({ facets }) => facets.length > 0);
  const sharing = answers.filter((answer) => answer.sentences.some((sentence) => sentences.includes(sentence)));
  const voted = new Map(scores);
  const vote = (voters: typeof answers, strength: number, doubt: number): void => {
    const total = voters.reduce((sum, { weight }) => sum + weight, doubt);
    for (const { facets, weight } of voters) {
      for (const facet of facets) voted.set(facet, (voted.get(facet) ?? unseen) + (strength * weight) / total);
    }
  };
  vote(sharing, 2, 1);
  vote(answers, 1, 3);
  return voted;
}
