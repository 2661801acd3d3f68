import type { Stream } from '../streams.ts';
import { Unreadable } from '../unreadable.ts';

const FIELDS = 18;
const FIELD = { concept: 0, language: 1, source: 11, type: 12, name: 14, suppressed: 16 };
const SNOMED_CT = ['SNOMEDCT_US', 'SNOMEDCT'];

/** The English, unsuppressed SNOMED CT names in UMLS, each with its concept's id. */
export async function* mrconsoNames(stream: Stream): AsyncGenerator<{ concept: string; name: string }> {
  let found = false;
  for await (const { text, number } of stream.lines()) {
    const fields = text.split('|');
    if (fields.length < FIELDS) {
      const cause = `a row of MRCONSO.RRF has ${FIELDS} fields divided by "|", but this has ${fields.length}`;
      throw new Unreadable(stream.name, `line ${number}`, `${cause}. Remove the line, or extract the file again.`);
    }
    const wanted = fields[FIELD.language] === 'ENG' && fields[FIELD.suppressed] === 'N';
    if (!wanted || !SNOMED_CT.includes(fields[FIELD.source]!)) continue;
    found = true;
    const name = fields[FIELD.name]!;
    // A fully specified name ends in a tag such as "(substance)".
    const tag = fields[FIELD.type] === 'FN' ? /\([^()]*\)\s*$/.exec(name) : null;
    yield { concept: fields[FIELD.concept]!, name: name.slice(0, tag?.index) };
  }
  if (!found)
    throw new Unreadable(
      stream.name,
      '',
      'no row is an English SNOMED CT name. Include SNOMEDCT_US in the UMLS subset.',
    );
}
