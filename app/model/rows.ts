import type { Citance } from './citance.ts';
import type { Paper } from './paper.ts';
import type { Revision } from './revision.ts';

/** A PDF. The project holds its bytes, or only where it was found. */
export interface Source {
  id: string;
  name: string;
  path: string | null;
  bytes: Uint8Array | null;
}

/** What imports and merges add to a project. Each row is known by an id, so adding one twice changes nothing. */
export interface Rows {
  papers: Paper[];
  citances: Citance[];
  revisions: Revision[];
  sources: Source[];
}
