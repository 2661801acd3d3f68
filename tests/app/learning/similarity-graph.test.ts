import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { centrality, undirectedGraph, type Edge } from '../../../app/learning/centrality.ts';
import { cosineCentrality, cosineCommunities } from '../../../app/learning/similarity-graph.ts';
import { dampedCounts, sparseDot, weightedUnit } from '../../../app/learning/sparse.ts';

const unit = (terms: number[]) => weightedUnit(dampedCounts(Int32Array.from(terms)), new Float64Array(12).fill(1));

describe('the graph of cosines', () => {
  it('gives the centralities of the same graph with every edge listed', async () => {
    await fc.assert(
      fc.property(fc.array(fc.array(fc.nat(11), { maxLength: 4 })), (texts) => {
        const vectors = texts.map(unit);
        const edges = vectors.flatMap((a, i) => vectors.slice(0, i).map((b, j): Edge => [i, j, sparseDot(a, b)]));
        const listed = [...centrality(undirectedGraph(vectors.length, edges))];
        expect([...cosineCentrality(vectors)]).toEqual(listed.map((share) => expect.closeTo(share, 7)));
      }),
      { seed: 4 },
    );
  });

  it('parts two themes that share one word, and leaves a stranger alone', () => {
    const texts = [[0, 1, 2], [5, 6, 7], [0, 1, 3], [5, 6, 2], [1, 2, 3], [6, 7, 8], [11]];
    const communities = cosineCommunities(texts.map(unit)).map((members) => members.toSorted().join());
    expect(communities.sort()).toEqual(['0,2,4', '1,3,5', '6']);
  });
});
