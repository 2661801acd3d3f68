import { z } from 'zod';
import type { AnswerRow, AnswerSheet } from '../../model/answer-sheet.ts';
import type { FacetScheme } from '../../model/facets.ts';
import { decodeText } from '../decode.ts';
import { choices, name, orElse, sid, word, words } from '../jsonl/fields.ts';
import { readLines, type LinesFile } from '../jsonl/lines.ts';
import { articleId } from '../scisumm/citance-cells.ts';
import { readFacets } from '../scisumm/facet-names.ts';

export const RANKINGS_FILE = 'proposals.jsonl';

const EXAMPLE = '{"topic": "quill", "number": "1", "ranking": [{"sid": 7}, {"sid": 2}]}';

const ranked = z.object({ sid, score: z.number().nullish(), reason: z.string().nullish() });
const lineSchema = z.object({
  topic: name,
  citance: orElse(word, ''),
  number: orElse(word, ''),
  citing: orElse(word, ''),
  text: orElse(z.string(), ''),
  ranking: z.array(z.preprocess((given) => (typeof given === 'object' ? given : { sid: given }), ranked)).nullish(),
  sids: z.array(sid).nullish(),
  facet: orElse(words, []),
  questions: choices,
});

/** Whether a JSON Lines file begins as a model's run does. People's answers name their annotator. */
export function startsAsRankings(bytes: Uint8Array): boolean {
  const [first = ''] = decodeText(bytes.subarray(0, 2 ** 16))
    .text.trimStart()
    .split('\n', 1);
  return (
    /"topic"\s*:/.test(first) && /"(?:ranking|sids)"\s*:/.test(first) && !/"(?:annotator|answers)"\s*:/.test(first)
  );
}

/** Without `sids`, the best sentence is the proposal. Without `ranking`, the `sids` are ranked as they stand. */
export function readRankings(file: LinesFile, scheme: FacetScheme): AnswerSheet[] {
  const rows = Array.from(readLines(file, lineSchema, EXAMPLE), (line): AnswerRow => {
    const { topic, citance, number, citing, text, ranking: given, sids, facet, questions } = line.value;
    if (!citance && !number && !text) {
      throw line.refusal(`it names no citance. Add "citance", or "number", or "citing" and "text", as in ${EXAMPLE}`);
    }
    if (!given && !sids) throw line.refusal(`it proposes nothing. Add "ranking" or "sids", as in ${EXAMPLE}`);
    const listed = [...(given ?? []), ...(sids ?? []).map((one): z.infer<typeof ranked> => ({ sid: one }))];
    const ranking = [...Map.groupBy(listed, (one) => one.sid).values()].map(([first]) => ({
      sid: first!.sid,
      score: first!.score ?? undefined,
      reason: first!.reason?.trim() || undefined,
    }));
    const { facets, unknown } = readFacets(facet.join(), scheme);
    return {
      ...{ topic, ids: citance ? [citance] : undefined, number, citing: articleId(citing), text, place: line.place },
      ...{ ranking, sids: [...new Set(sids ?? ranking.slice(0, 1).map((one) => one.sid))] },
      ...{ facets: [...facets, ...unknown], questions },
    };
  });
  return [...Map.groupBy(rows, ({ topic }) => topic)].map(([topic, own]) => ({ topic, rows: own }));
}
