import { z } from 'zod';
import { cosineCentrality } from '../../learning/similarity-graph.ts';
import { sparseDot, type SparseVector } from '../../learning/sparse.ts';
import { linksByFacet, type Link } from '../../summaries/evidence.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import { drafted, paperCandidates, takeInTurns, type Candidate, type Draft } from './draft.ts';
import { sentenceVectors } from './sentence-vectors.ts';
import type { Summarizer } from './summarizer.ts';

interface Ranked {
  line: Candidate;
  vector: SparseVector;
  /** Its centrality, the highest of its group being 1. */
  salience: number;
}

/**
 * The cited sentences of each facet, the most central first; the largest group comes first. A sentence that is cited
 * several times is several nodes, whose centralities are summed.
 */
function rankedGroups(
  topic: AnalysedTopic,
  vectorOf: (sentence: number) => SparseVector,
  groups: (readonly Link[])[],
): Ranked[][] {
  const lines = paperCandidates(topic);
  return groups
    .map((links) => links.flatMap(({ sentences, weight }) => sentences.map((sentence) => ({ sentence, weight }))))
    .map((nodes) => ({ nodes, size: nodes.reduce((sum, { weight }) => sum + weight, 0) }))
    .sort((a, b) => b.size - a.size)
    .map(({ nodes }) => {
      const shares = cosineCentrality(
        nodes.map(({ sentence }) => vectorOf(sentence)),
        nodes.map(({ weight }) => weight),
      );
      const sums = new Map<number, number>();
      nodes.forEach(({ sentence }, node) => sums.set(sentence, (sums.get(sentence) ?? 0) + shares[node]!));
      // Rounding keeps the last digits of a sum from deciding what is a tie.
      const ranked = [...sums].sort(([a, ofA], [b, ofB]) => Math.fround(ofB) - Math.fround(ofA) || a - b);
      return ranked.map(([sentence, sum]) => ({
        line: lines[sentence]!,
        vector: vectorOf(sentence),
        salience: Math.fround(sum / ranked[0]![1]),
      }));
    });
}

/** Maximal marginal relevance (Carbonell and Goldstein 1998). */
function takeByMmr(draft: Draft, ranked: Ranked[], lambda: number): void {
  let open = ranked.map((one) => ({ ...one, likeness: 0 }));
  const gain = ({ salience, likeness }: (typeof open)[number]): number => lambda * salience - (1 - lambda) * likeness;
  while ((open = open.filter(({ line }) => draft.wants(line))).length > 0) {
    const best = open.reduce((a, b) => ((gain(b) - gain(a) || a.line.place - b.line.place) > 0 ? b : a));
    draft.take(best.line);
    for (const other of open) other.likeness = Math.max(other.likeness, sparseDot(other.vector, best.vector));
  }
}

const grouping = z.object({
  byFacet: z.boolean().default(true).describe('Group the cited sentences by facet before ranking them'),
});

/** Where the cited sentences run out, or nothing is cited, the start of the paper fills the room. */
function faceted<Params extends z.infer<typeof grouping>>(
  about: Pick<Summarizer<Params>, 'id' | 'label' | 'description' | 'params'>,
  select: (draft: Draft, groups: Ranked[][], params: Params) => void,
): Summarizer<Params, null> {
  return {
    ...about,
    source: 'Cohan and Goharian (2017), section 3.3',
    readsLinks: true,
    needs: () => ['idf'],
    prepare: (topic, params, _model, env) => (input) => {
      const links = params.byFacet ? [...linksByFacet(input.links).values()] : [input.links];
      const groups = rankedGroups(topic, sentenceVectors(topic, env.idf()), links);
      return drafted(topic, input, (draft) => {
        select(draft, groups, params);
        draft.fill(paperCandidates(topic));
      });
    },
  };
}

export const facetIterative = faceted(
  {
    id: 'facet-iterative',
    label: 'Facets in turn',
    description: 'Takes the most central cited sentence of each facet in turn.',
    params: grouping,
  },
  (draft, groups) =>
    takeInTurns(
      draft,
      groups.map((group) => group.map(({ line }) => line)),
    ),
);

export const facetGreedy = faceted(
  {
    id: 'facet-greedy',
    label: 'Facets, greedy',
    description: 'Takes cited sentences that are central to their facet and unlike those already taken.',
    params: grouping.extend({
      lambda: z.number().min(0).max(1).default(0.7).describe('The weight of centrality against novelty'),
    }),
  },
  (draft, groups, { lambda }) => takeByMmr(draft, groups.flat(), lambda),
);
