import type { AnswerRow, CitanceRow, Submission } from '../model/answer-sheet.ts';
import { counted, someOf } from '../model/wording.ts';
import { pairRows } from './per-citance.ts';

/** Every citance that the gold data knows of. Without the papers, those are the answered ones. */
export function citancesIn({ topics, sheets }: Submission): CitanceRow[] {
  return topics?.flatMap(({ citances }) => citances) ?? sheets.flatMap(({ rows }) => rows);
}

const nameOf = ({ topic, number, place }: AnswerRow): string => `${place ?? `citance ${number}`} (${topic})`;

/** Names the rows of a run that match no citance of these topics, and the sentences that their papers lack. */
export function straysIn(gold: Submission, rows: readonly AnswerRow[]): string[] {
  const paired = new Set(pairRows(citancesIn(gold), rows));
  const unmatched = rows.filter((row) => !paired.has(row)).map(nameOf);
  const sids = new Map(gold.topics?.map((topic) => [topic.id, new Set(topic.sids)]));
  const absent = rows.flatMap((row) => {
    const named = new Set([...row.sids, ...(row.ranking ?? []).map(({ sid }) => sid)]);
    return [...named].filter((sid) => sids.get(row.topic)?.has(sid) === false).map((sid) => `${sid} in ${nameOf(row)}`);
  });
  return [
    unmatched.length > 0 &&
      `${counted(unmatched.length, 'row matches', 'rows match')} no citance, or one that another row has: ${someOf(unmatched)}. Check the topic, and the id, number or text.`,
    absent.length > 0 &&
      `it names ${counted(absent.length, 'sentence')} that the paper lacks: ${someOf(absent)}. Check the sids.`,
  ].filter((remark) => remark !== false);
}
