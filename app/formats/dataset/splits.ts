import { byText, contentId } from '../../model/identity.ts';

/** The share of the papers that goes to validation, and again to test. */
const HELD_OUT = 0.1;

/**
 * A split for each cited paper, so that none is on two sides. Those that came with one keep it. The others are dealt by
 * a digest of their ids; from three papers on, each split gets some.
 */
export function splitsOf(topics: readonly { id: string; split?: string }[]): Map<string, string> {
  const dealt = topics.filter(({ split }) => !split).map(({ id }) => [contentId(id), id] as const);
  const held = dealt.length < 3 ? 0 : Math.max(1, Math.round(dealt.length * HELD_OUT));
  const splitAt = (rank: number): string => (rank < held ? 'test' : rank < 2 * held ? 'validation' : 'train');
  return new Map([
    ...topics.map(({ id, split = '' }) => [id, split] as const),
    ...dealt.sort(([a], [b]) => byText(a, b)).map(([, id], rank) => [id, splitAt(rank)] as const),
  ]);
}
