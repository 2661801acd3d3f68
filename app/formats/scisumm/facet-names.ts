import { lettersAndDigits } from '../../model/citance.ts';
import { SCISUMM_SCHEME, TAC_SCHEME, type Facet, type FacetScheme } from '../../model/facets.ts';

const keyOf = (name: string): string =>
  lettersAndDigits(name)
    .replace(/(?<=.)(?:citation|facet)s?$/, '')
    .replace(/s$/, '');

/** Reads a typed list of facets, however it is spelt. Words that name none are returned, never guessed at. */
export function readFacets(cell: string, scheme: FacetScheme): { facets: Facet[]; unknown: string[] } {
  const known = [...scheme.facets, ...SCISUMM_SCHEME.facets, ...TAC_SCHEME.facets];
  const named = (word: string): Facet | undefined =>
    known.find(({ id, label }) => keyOf(id) === keyOf(word) || keyOf(label) === keyOf(word))?.id;
  const words = cell
    .split(/[,;/|\n[\]'"‘’“”]|(?<=citation)\s/i)
    // A lab's own facet may have "and" in its name.
    .flatMap((word) => (named(word) ? word : word.split(/\sand\s|[&+]/i)))
    .map((word) => word.trim())
    .filter((word) => lettersAndDigits(word) && !/^NA$/i.test(word));
  if (/^N\/A$/i.test(cell)) return { facets: [], unknown: [] };
  return { facets: words.flatMap((word) => named(word) ?? []), unknown: words.filter((word) => !named(word)) };
}

/** `results` becomes `Results_Citation`. */
export function facetName(facet: Facet): string {
  const word = facet.replace(/[^\p{L}\p{N}]+/gu, '_');
  return `${word.charAt(0).toUpperCase()}${word.slice(1)}_Citation`;
}
