import type { AnswerRow, CitanceRow } from '../model/answer-sheet.ts';
import { NO_OVERLAP, type Counts, type Overlap, type PerCitanceScores } from '../model/scores.ts';
import { NO_PREDICTION, type Picked } from './cases.ts';
import { compare, meanPrf, pooled, prf } from './counts.ts';
import { facetsGivenSpan } from './facet-measures.ts';

/** ASCII alone, because the corpus's files garble other letters in different ways. */
const textKey = ({ topic, citing, text }: CitanceRow): string =>
  JSON.stringify([topic, citing, text.toLowerCase().replace(/[^a-z0-9]/g, '')]);
const numberKey = ({ topic, citing, number }: CitanceRow): string => JSON.stringify([topic, citing, number]);

/**
 * For each gold row, the system's row for the same citance. Numbers differ between the corpus's files, so the text
 * decides. The number settles ties, and places a row whose text no gold row has.
 */
export function pairRows(gold: readonly CitanceRow[], system: readonly AnswerRow[]): (AnswerRow | undefined)[] {
  const known = new Set(gold.map(textKey));
  const byText = Map.groupBy(system, textKey);
  const strays = [...byText].flatMap(([key, rows]) => (known.has(key) ? [] : rows));
  const byNumber = Map.groupBy(strays, numberKey);
  return gold.map((wanted) => {
    const sameText = byText.get(textKey(wanted)) ?? [];
    return (
      sameText.find(({ number }) => number === wanted.number) ?? sameText[0] ?? byNumber.get(numberKey(wanted))?.[0]
    );
  });
}

interface Item {
  topic: string;
  wanted: Picked;
  given: Picked;
}

/** Null without an item. The macro figures are means over topics. */
function overlapOf(items: readonly Item[], count: (wanted: Picked, given: Picked) => Counts): Overlap | null {
  if (items.length === 0) return null;
  const topics = [...Map.groupBy(items, ({ topic }) => topic).values()].map((ofTopic) =>
    pooled(ofTopic.map(({ wanted, given }) => count(wanted, given))),
  );
  const counts = pooled(topics);
  return { ...prf(counts), macro: meanPrf(topics.map(prf)), counts };
}

/** Every gold row that cites sentences is an item. One that the system left out is all false negatives. */
export function perCitanceScores(gold: readonly AnswerRow[], system: readonly AnswerRow[]): PerCitanceScores {
  const picked = ({ sids, facets }: AnswerRow): Picked => ({ sentences: sids, facets });
  const pairs = pairRows(gold, system);
  const items = gold.flatMap((row, index) => {
    const given = pairs[index] ? picked(pairs[index]) : NO_PREDICTION;
    return row.sids.length > 0 ? { topic: row.topic, wanted: picked(row), given } : [];
  });
  const faceted = items.filter(({ wanted }) => wanted.facets.length > 0);
  return {
    spans: overlapOf(items, (wanted, given) => compare(wanted.sentences, given.sentences)) ?? NO_OVERLAP,
    facets: overlapOf(faceted, (wanted, given) => compare(wanted.facets, given.facets)) ?? NO_OVERLAP,
    facetsGivenSpan: overlapOf(faceted, facetsGivenSpan) ?? NO_OVERLAP,
  };
}
