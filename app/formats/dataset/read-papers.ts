import { z } from 'zod';
import { buildPaper, type PaperDraft, type Section } from '../../model/paper.ts';
import { name, orElse, sid, word, words } from '../jsonl/fields.ts';
import { readLines, type JsonLine, type LinesFile } from '../jsonl/lines.ts';
import { checkLimit } from '../limits.ts';
import type { GivenPaper } from './data-set.ts';

const EXAMPLE = '{"id": "quill", "sentences": ["Barges carry timber."]}';
const stated = word.nullish().transform((value) => value || undefined);

const sentenceSchema = z
  .object({
    /** Null for a sentence that cannot be picked. */
    sid: sid.nullish(),
    text: z.string().nullish(),
    section: orElse(word, ''),
    ssid: orElse(word, ''),
    table: z.enum(['header', 'row']).nullish(),
    unsure: z.boolean().nullish(),
    digest: z.string().nullish(),
    start: orElse(sid, 0),
    end: orElse(sid, 0),
  })
  .refine(({ text, digest }) => typeof (text ?? digest) === 'string', { path: ['text'], error: 'it is missing' });
type GivenSentence = z.infer<typeof sentenceSchema>;

const paperSchema = z.object({
  id: name,
  title: orElse(word, ''),
  authors: orElse(words, []),
  year: orElse(word, ''),
  doi: stated.transform(
    (doi) => doi?.toLowerCase().replace(/^(?:https?:\/\/(?:dx\.)?doi\.org\/|doi:\s*)/, '') || undefined,
  ),
  pmid: stated,
  arxiv: stated,
  license: stated,
  origin: orElse(z.enum(['corpus', 'extracted']), 'corpus'),
  sentences: z
    .array(z.preprocess((given) => (typeof given === 'string' ? { text: given } : given), sentenceSchema))
    .min(1, 'it has none'),
  sections: z
    .array(
      z.object({ kind: z.enum(['title', 'abstract', 'body']), number: z.string(), title: z.string(), sentences: sid }),
    )
    .nullish(),
  summaries: orElse(
    z.array(
      z.object({ kind: name, author: orElse(word, ''), text: z.string(), sids: z.array(z.int().nullable()).nullish() }),
    ),
    [],
  ),
});
type Line = JsonLine<z.infer<typeof paperSchema>>;

function sectionNamed(heading: string): Section {
  if (/^abstract\W*$/i.test(heading)) return { kind: 'abstract', number: '', title: '' };
  const [, number = '', title = heading] = /^(\d+(?:\.\d+)*)\.? (.*)$/s.exec(heading) ?? [];
  return { kind: 'body', number, title };
}

/** As the paper lists them if they still fit its sentences, and otherwise by the sentences' own headings. */
function sectionsOf({ title, sections, sentences }: Line['value']): (Section & { sentences: number })[] {
  if (sections?.reduce((sum, section) => sum + section.sentences, 0) === sentences.length) return sections;
  const found: (Section & { sentences: number })[] = [];
  for (const [at, { text, section }] of sentences.entries()) {
    const last = found.at(-1);
    const isTitle = at === 0 && (/^title$/i.test(section) || (!section && text?.trim() === title));
    if (isTitle) found.push({ kind: 'title', number: '', title: '', sentences: 1 });
    else if (last && last.kind !== 'title' && section === sentences[at - 1]!.section) last.sentences++;
    else found.push({ ...sectionNamed(section), sentences: 1 });
  }
  return found;
}

function draftOf(line: Line): PaperDraft {
  const { id, sentences, summaries: _, ...about } = line.value;
  const numbered = sentences.map(({ sid, ssid, table, unsure, text }: GivenSentence, index) => ({
    sid: sid === undefined ? index : sid,
    ssid,
    table: table ?? undefined,
    unsure: unsure || undefined,
    text: text ?? '',
  }));
  const seen = new Set<number | null>();
  const twice = numbered.find(({ sid }) => sid !== null && seen.size === seen.add(sid).size);
  if (twice) throw line.refusal(`two sentences have the sid ${twice.sid}. Give each its own.`);
  let next = 0;
  const sections = sectionsOf(line.value).map((section) => ({
    ...section,
    sentences: numbered.slice(next, (next += section.sentences)),
  }));
  return { ...about, work: id, title: about.title || undefined, sections };
}

/** By id, with the sids that each has. */
export function readPapers(file: LinesFile): Map<string, GivenPaper & { sids: Set<number | null> }> {
  const papers = new Map<string, GivenPaper & { sids: Set<number | null> }>();
  for (const line of readLines(file, paperSchema, EXAMPLE)) {
    const { id, sentences, summaries } = line.value;
    if (papers.has(id)) throw line.refusal(`an earlier line has the id "${id}" too. Give each paper its own.`);
    checkLimit(file.file, 'sentences', sentences.length);
    const draft = draftOf(line);
    const isTextless = sentences.some(({ text }) => typeof text !== 'string');
    const fingerprints = isTextless
      ? sentences.map(({ digest, start, end }) => ({ digest: digest ?? '', length: end - start }))
      : null;
    papers.set(id, {
      work: id,
      content: fingerprints ? { draft, fingerprints } : buildPaper(draft),
      sids: new Set(draft.sections.flatMap((section) => section.sentences.map((sentence) => sentence.sid))),
      citances: [],
      summaries: summaries.map(({ sids, ...summary }) => ({ ...summary, ...(sids && { sids }) })),
    });
  }
  return papers;
}
