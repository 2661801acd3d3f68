import type { AnswerRow, CitanceRow } from '../model/answer-sheet.ts';
import { citanceId, lettersAndDigits } from '../model/citance.ts';
import {
  NO_OVERLAP,
  type Counts,
  type Overlap,
  type PerCitanceScores,
  RANK_CUT_OFFS,
  type RankingScores,
} from '../model/scores.ts';
import { NO_PREDICTION, type Picked } from './cases.ts';
import { compare, mean, meanPrf, pooled, prf } from './counts.ts';
import { facetsGivenSpan } from './facet-measures.ts';

/** With fewer ASCII letters than this, a text is in another script. */
const FEWEST_LETTERS = 10;

/** ASCII alone where that will do, because the corpus's files garble other letters in different ways. */
function textKey({ topic, citing, text }: CitanceRow): string {
  const ascii = text.toLowerCase().replace(/[^a-z0-9]/g, '');
  return JSON.stringify([topic, citing, ascii.length < FEWEST_LETTERS ? lettersAndDigits(text) : ascii]);
}
const numberKey = ({ topic, citing, number }: CitanceRow): string => JSON.stringify([topic, citing, number]);
const bareKey = ({ topic, number }: CitanceRow): string => JSON.stringify([topic, number]);

/**
 * For each gold row, the system's row for the same citance. An id decides. Failing that the text does, since numbers
 * differ between the corpus's files. The number settles ties, and places a row whose text no gold row has; by itself
 * it counts only where one citance has it.
 */
export function pairRows(gold: readonly CitanceRow[], system: readonly AnswerRow[]): (AnswerRow | undefined)[] {
  const hasIds = system.some(({ ids }) => ids);
  const idsOf = (row: CitanceRow): string[] =>
    hasIds ? (row.ids ?? [citanceId({ ...row, cited: row.topic }, 0)]).map((id) => `${row.topic}\n${id}`) : [];
  const goldIds = gold.map(idsOf);
  const isGold = new Set(goldIds.flat());
  const identified = new Set(system.filter((row) => row.ids && idsOf(row).some((id) => isGold.has(id))));
  const byId = new Map([...identified].toReversed().flatMap((row) => idsOf(row).map((id) => [id, row] as const)));

  const known = new Set(gold.map(textKey));
  const byText = Map.groupBy(
    system.filter((row) => !identified.has(row) || row.text),
    textKey,
  );
  const strays = [...byText].flatMap(([key, rows]) => (known.has(key) ? [] : rows));
  const byNumber = Map.groupBy(strays, numberKey);
  const bare = Map.groupBy(
    strays.filter(({ citing, number }) => !citing && number),
    bareKey,
  );
  const numbered = Map.groupBy(bare.size > 0 ? gold : [], bareKey);
  const isOnly = (wanted: CitanceRow): boolean => new Set(numbered.get(bareKey(wanted))?.map(textKey)).size === 1;
  return gold.map((wanted, index) => {
    const sameText = byText.get(textKey(wanted)) ?? [];
    return (
      goldIds[index]!.map((id) => byId.get(id)).find(Boolean) ??
      sameText.find(({ number }) => number === wanted.number) ??
      sameText[0] ??
      byNumber.get(numberKey(wanted))?.[0] ??
      (isOnly(wanted) ? bare.get(bareKey(wanted))?.[0] : undefined)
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

/** Means over the gold rows that cite sentences. One that the system left out counts as missed. */
export function rankingScores(gold: readonly AnswerRow[], system: readonly AnswerRow[]): RankingScores {
  const pairs = pairRows(gold, system);
  const ranks = gold.flatMap(({ sids }, index) => {
    const ranking = pairs[index]?.ranking?.map(({ sid }) => sid) ?? [];
    return sids.length > 0 ? [[...new Set(sids)].map((sid) => ranking.indexOf(sid) + 1 || Infinity)] : [];
  });
  const at = (measure: (found: number, wanted: number) => number): RankingScores['hitAt'] =>
    Object.fromEntries(
      RANK_CUT_OFFS.map((k) => [
        k,
        mean(ranks.map((own) => measure(own.filter((rank) => rank <= k).length, own.length))),
      ]),
    );
  return {
    mrr: mean(ranks.map((own) => 1 / own.reduce((best, rank) => Math.min(best, rank)))),
    hitAt: at((found) => Math.sign(found)),
    recallAt: at((found, wanted) => found / wanted),
  };
}
