import { SCISUMM_SCHEME, type Facet, type FacetScheme } from '../../app/model/facets.ts';

const COLOURS = 8;

/** CL-SciSumm's five keep their colours in every scheme; a lab's own facets take the rest in turn. */
export function facetColour(scheme: FacetScheme, facet: Facet): string {
  const usual = SCISUMM_SCHEME.facets.map(({ id }) => id);
  if (usual.includes(facet)) return `var(--facet-${usual.indexOf(facet)})`;
  const ids = scheme.facets.map(({ id }) => id);
  const free = Array.from({ length: COLOURS }, (_, colour) => colour).filter(
    (colour) => !ids.includes(usual[colour] ?? ''),
  );
  const place = ids.filter((id) => !usual.includes(id)).indexOf(facet);
  return `var(--facet-${free.at(place % free.length)})`;
}
