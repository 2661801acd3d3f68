import { byText } from '../model/identity.ts';
import type { Revision } from '../model/revision.ts';
import { standingsBySubject } from './heads.ts';

/** Maps each spelling of an annotator's name to the one that it was joined to. */
export function joinedNames(aliases: readonly Revision<'alias'>[]): (name: string) => string {
  const standings = standingsBySubject(aliases);
  return (name) => {
    const trail = [name];
    for (;;) {
      const next = standings.get(trail.at(-1)!)?.current.body?.sameAs;
      if (next === undefined) return trail.at(-1)!;
      // Two people may join the same names in opposite directions, and then merge.
      if (trail.includes(next)) return trail.slice(trail.indexOf(next)).sort(byText)[0]!;
      trail.push(next);
    }
  };
}
