import type { GoldBasis } from '../model/topic.ts';
import { counted } from '../model/wording.ts';

const NOUNS: Partial<Record<GoldBasis, [one: string, several?: string]>> = {
  ruling: ['ruling'],
  'stale ruling': ['ruling whose inputs changed', 'rulings whose inputs changed'],
  unanimous: ['unanimous answer'],
  'single answer': ['lone answer'],
};

/** "The gold rests on 3 rulings, 2 lone answers." Empty if there is no gold. */
export function basesText(bases: Partial<Record<GoldBasis, number>>): string {
  const parts = Object.entries(NOUNS).flatMap(([basis, noun]) => {
    const count = bases[basis as GoldBasis];
    return count ? counted(count, ...noun) : [];
  });
  return parts.length > 0 ? `The gold rests on ${parts.join(', ')}.` : '';
}
