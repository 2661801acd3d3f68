import { ownWords } from './own-words.ts';
import { stem } from './stem.ts';

/** The cosine of two sets of stems at which a reader takes them for one statement, reworded a little. */
const NEARLY_THE_SAME = 0.8;

/**
 * Groups of two or more texts that say nearly the same, by index and in order. Each is so close to the first of its
 * group, so no chain of small differences joins two that are unlike. Citation markers do not count.
 */
export function nearDuplicates(texts: readonly string[], least = NEARLY_THE_SAME): number[][] {
  const groups: { size: number; members: number[] }[] = [];
  const groupsWith = new Map<string, number[]>();
  const shared = new Int32Array(texts.length);
  for (const [index, text] of texts.entries()) {
    const stems = new Set(ownWords(text).map(stem));
    const touched: number[] = [];
    for (const one of stems)
      for (const group of groupsWith.get(one) ?? []) if (shared[group]!++ === 0) touched.push(group);
    let best = { group: -1, cosine: 0 };
    for (const group of touched) {
      const cosine = shared[group]! / Math.sqrt(stems.size * groups[group]!.size);
      if (cosine > best.cosine) best = { group, cosine };
      shared[group] = 0;
    }
    if (best.cosine >= least) {
      groups[best.group]!.members.push(index);
      continue;
    }
    for (const one of stems) {
      if (!groupsWith.has(one)) groupsWith.set(one, []);
      groupsWith.get(one)!.push(groups.length);
    }
    groups.push({ size: stems.size, members: [index] });
  }
  return groups.map(({ members }) => members).filter(({ length }) => length > 1);
}
