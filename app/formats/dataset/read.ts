import { z } from 'zod';
import { reuseSchema } from '../../model/answer.ts';
import type { FacetScheme } from '../../model/facets.ts';
import { schemeSchema } from '../../model/scheme-schema.ts';
import { decodeText } from '../decode.ts';
import { choices, name, orElse, sid, word, words } from '../jsonl/fields.ts';
import { readLines, type JsonLine, type LinesFile } from '../jsonl/lines.ts';
import { Unreadable } from '../unreadable.ts';
import { PAPERS_FILE, type DataSet, type GivenAnswer, type GivenCitance } from './data-set.ts';
import { readPapers } from './read-papers.ts';

const EXAMPLE = '{"topic": "quill", "text": "Quill (2031) tows timber."}';
/** Whose a gold answer is that names nobody. */
const GOLD = 'gold';

const text = orElse(z.string(), '');
const sids = orElse(z.array(sid), []);

const answerSchema = z.object({
  annotator: orElse(word, ''),
  answer: orElse(z.enum(['spans', 'no-match', 'bad-citance']), 'spans'),
  sids,
  fragments: orElse(z.array(z.object({ sid, start: sid, end: sid })), []),
  unresolved: sids,
  facets: orElse(words, []),
  questions: choices,
  reason: text,
  reuse: reuseSchema.nullish(),
  unsure: orElse(z.boolean(), false),
  note: text,
});

const citanceSchema = z.object({
  id: orElse(word, ''),
  topic: name,
  number: orElse(word, ''),
  citing: orElse(word, ''),
  text: z.string(),
  marker: text,
  before: text,
  after: text,
  split: orElse(word, ''),
  answers: orElse(z.array(answerSchema), []),
  gold: answerSchema.extend({ basis: orElse(z.string(), ''), alsoValid: sids }).nullish(),
  /** Not a citance's key, but a likely slip. */
  sids: z.unknown().optional(),
});
type Line = JsonLine<z.infer<typeof citanceSchema>>;

function checkAnswers(line: Line, known: ReadonlySet<number | null>): void {
  const { topic, answers, gold } = line.value;
  const all = [...answers, ...(gold ? [gold] : [])];
  if (all.length === 0 && line.value.sids) {
    throw line.refusal('"sids" stands outside any answer. Write "answers": [{"annotator": "A", "sids": [0]}].');
  }
  const stranger = [...all.flatMap((answer) => answer.sids), ...(gold?.alsoValid ?? [])].find((one) => !known.has(one));
  if (stranger !== undefined) {
    throw line.refusal(
      `${topic} has no sentence ${stranger}. Check it against ${PAPERS_FILE}, where plain strings count from 0.`,
    );
  }
  if (all.some((one) => one.answer === 'spans' && one.sids.length + one.unresolved.length === 0)) {
    throw line.refusal('an answer has no "sids". Give some, or write "answer": "no-match".');
  }
  if (all.some((one) => one.answer !== 'spans' && one.sids.length > 0)) {
    throw line.refusal('an answer has "sids", but says that it has no span. Remove one or the other.');
  }
  if (new Set(answers.map(({ annotator }) => annotator)).size < answers.length) {
    throw line.refusal('two answers have the same "annotator". Name each, or keep one.');
  }
}

const gist = ({ answer, sids, facets, questions }: GivenAnswer): string =>
  JSON.stringify([answer, sids.toSorted(), facets.toSorted(), Object.entries(questions ?? {}).sort()]);

/** Gold that the answers give by themselves needs no ruling, and gold without any answer is one. */
function answersOf({ answers, gold }: Line['value']): Pick<GivenCitance, 'answers' | 'ruling'> {
  if (!gold) return { answers, ruling: null };
  const named = { ...gold, annotator: gold.annotator || GOLD };
  const isRuled = gold.basis.includes('ruling') || answers.some((answer) => gist(answer) !== gist(gold));
  if (isRuled) return { answers, ruling: { ...named, stale: gold.basis === 'stale ruling' } };
  return { answers: answers.length > 0 ? answers : [named], ruling: null };
}

function readScheme({ file, bytes }: LinesFile): FacetScheme {
  try {
    return schemeSchema.parse(JSON.parse(decodeText(bytes).text));
  } catch {
    throw new Unreadable(
      file,
      '',
      'it is not a list of facets and questions as Citespan writes it. Mend or remove it.',
    );
  }
}

/** All or nothing: a line that cannot be used refuses the whole data set. */
export function readDataSet(papersFile: LinesFile, citancesFile: LinesFile, scheme?: LinesFile): DataSet {
  const papers = readPapers(papersFile);
  const ids = new Set<string>();
  for (const line of readLines(citancesFile, citanceSchema, EXAMPLE)) {
    const { id, topic, number, citing, text, marker, before, after, split } = line.value;
    const paper = papers.get(topic);
    if (!paper) throw line.refusal(`${PAPERS_FILE} has no paper "${topic}". Add it there, or mend "topic".`);
    if (id && ids.size === ids.add(JSON.stringify([topic, id])).size) {
      throw line.refusal(`an earlier citance of ${topic} has the id "${id}" too. Give each its own.`);
    }
    checkAnswers(line, paper.sids);
    const cells = Object.entries({ before, after, split }).filter(([, cell]) => cell);
    paper.citances.push({
      ...{ id, citing, text: text.trim(), marker, sids: [] },
      number: number || String(paper.citances.length + 1),
      cells: Object.fromEntries(cells),
      ...answersOf(line.value),
    });
  }
  if (papers.size === 0) throw new Unreadable(papersFile.file, '', 'it is empty. Put one paper on each line.');
  return {
    file: citancesFile.file,
    papers: [...papers.values()].map(({ sids: _, ...paper }) => paper),
    scheme: scheme && readScheme(scheme),
  };
}
