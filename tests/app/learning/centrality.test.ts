import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { centrality, undirectedGraph, type Edge } from '../../../app/learning/centrality.ts';

const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 7));

describe('the power method', () => {
  it('gives the shares worked out by hand for a path of three nodes', () => {
    // An end has e = 0.05 + 0.85 m / 2, and the middle m = 1 − 2e.
    const end = 0.475 / 1.85;
    const path = undirectedGraph(3, [
      [0, 1, 1],
      [1, 2, 1],
    ]);
    expect([...centrality(path)]).toEqual(closeTo([end, 1 - 2 * end, end]));
  });

  it('follows heavier edges more often', () => {
    const star = undirectedGraph(3, [
      [0, 1, 3],
      [0, 2, 1],
    ]);
    // With damping 1/2 the hub has h = 1/6 + (1 − h) / 2 = 4/9, and passes on half of that, three to one.
    expect([...centrality(star, { damping: 0.5 })]).toEqual(closeTo([4 / 9, 1 / 3, 2 / 9]));
  });

  it('falls back on the prior where there are no edges, and has nothing to say of no nodes', () => {
    expect([...centrality(undirectedGraph(2, []), { prior: [3, 1] })]).toEqual(closeTo([0.75, 0.25]));
    expect([...centrality(undirectedGraph(2, []), { prior: [0, 0] })]).toEqual(closeTo([0.5, 0.5]));
    expect(centrality(undirectedGraph(0, []))).toHaveLength(0);
  });

  it('gives positive shares that add up to one on any graph', async () => {
    const node = fc.nat(7);
    await fc.assert(
      fc.property(fc.array(fc.tuple(node, node, fc.nat(9))), (edges: Edge[]) => {
        const shares = centrality(undirectedGraph(8, edges));
        expect(Math.min(...shares)).toBeGreaterThan(0);
        expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
      }),
      { seed: 4 },
    );
  });
});
