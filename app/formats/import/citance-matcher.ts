import { citanceId, lettersAndDigits, type Citance } from '../../model/citance.ts';
import type { ListedCitance } from '../scisumm/citance-cells.ts';

type Known = Pick<Citance, 'id' | 'citing' | 'text'> & { number: string };

export interface Match {
  id: string;
  /** What earlier files knew of it, if anything. */
  known: Known | undefined;
}

const textKey = ({ citing, text }: Pick<Citance, 'citing' | 'text'>): string => `${citing}\n${lettersAndDigits(text)}`;
const numberKey = ({ citing, number }: Pick<Known, 'citing' | 'number'>): string => `${citing}\n${number}`;

/** Records that share their text and their number are told apart by their order, up to this many. */
const MAX_TWINS = 100;

/**
 * Gives the `records` of one file their citances. Citing article and text decide. The number only tells apart citances
 * that share both, and, with `byNumber`, joins those whose extent differs between annotators, as in TAC.
 */
export function citanceMatcher(
  cited: string,
  earlier: readonly Citance[],
  records: readonly ListedCitance[],
  byNumber: boolean,
): (listed: ListedCitance, annotator: string) => Match {
  const known = earlier.map((citance) => ({ ...citance, number: citance.listing.number }));
  const byId = new Map<string, Known>(known.map((citance) => [citance.id, citance]));
  const byText = Map.groupBy(known, textKey);
  const numbered = Map.groupBy(known, numberKey);
  const twins = Map.groupBy<string, Known>(known, (citance) => `${textKey(citance)}\n${citance.number}`);
  const occurrences = new Map<string, number>();
  /** Who has a record of each citance in this file. */
  const claims = new Map<string, Set<string>>();

  // Where the file has more twins than are known, the known ones wait for the records that have their numbers.
  const reserved = new Set(
    [...Map.groupBy(records, textKey)].flatMap(([key, own]) => {
      const numbers = new Set(own.map(({ number }) => number));
      const ids = new Set(byText.get(key)?.map(({ id }) => id));
      if (numbers.size <= ids.size) return [];
      return (byText.get(key) ?? []).flatMap(({ id, number }) => (numbers.has(number) ? id : []));
    }),
  );
  const isFree = (id: string): boolean => !claims.has(id) && !reserved.has(id);

  const unclaimed = (listed: ListedCitance, key: string): string => {
    for (let occurrence = occurrences.get(key) ?? 0; ; occurrence++) {
      const id = citanceId({ ...listed, cited }, occurrence);
      occurrences.set(key, occurrence);
      if (isFree(id)) return id;
    }
  };

  return (listed, annotator) => {
    const key = textKey(listed);
    const twinKey = `${key}\n${listed.number}`;
    const same = twins.get(twinKey) ?? [];
    const extents = (byNumber && listed.number && !byText.has(key) && numbered.get(numberKey(listed))) || [];
    // A citance that was repaired here, or joined by number, has an id that its present text does not give.
    const others = [...(byText.get(key) ?? []), ...extents].slice(0, MAX_TWINS).filter(({ id }) => isFree(id));
    let id = same.slice(0, MAX_TWINS).find((twin) => !claims.get(twin.id)?.has(annotator))?.id;
    if (id === undefined) {
      id = unclaimed(listed, key);
      if (!byId.has(id)) id = others[0]?.id ?? id;
      same.push({ ...listed, id });
      twins.set(twinKey, same);
    }
    claims.set(id, (claims.get(id) ?? new Set<string>()).add(annotator));
    return { id, known: byId.get(id) };
  };
}
