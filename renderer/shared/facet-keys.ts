import type { Facet, FacetScheme } from '../../app/model/facets.ts';
import { QUESTION_KEY } from '../../app/model/questions.ts';

/** The letters that the screen's other commands use. */
const TAKEN = 'bcefgjknopuvwxy';

/** A letter for each facet: its initial where that is free, else a later letter of its name. */
export function facetKeys({ facets, questions }: FacetScheme): Map<Facet, string> {
  const keys = new Map<Facet, string>();
  const isFree = (letter: string): boolean =>
    /[a-z]/.test(letter) && ![...TAKEN, questions && QUESTION_KEY, ...keys.values()].includes(letter);
  for (const reach of [1, Infinity]) {
    for (const { id, label } of facets) {
      const letter = [...label.toLowerCase().slice(0, reach)].find(isFree);
      if (letter && !keys.has(id)) keys.set(id, letter);
    }
  }
  return keys;
}
