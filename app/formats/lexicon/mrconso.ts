import { linesOf, refusalAt, type Source } from '../streams.ts';

const FIELDS = 18;
const FIELD = { concept: 0, language: 1, source: 11, type: 12, name: 14, suppressed: 16 };
const SNOMED_CT = ['SNOMEDCT_US', 'SNOMEDCT'];

/** The English, unsuppressed SNOMED CT names in UMLS, each with its concept's id. */
export function* mrconsoNames(source: Source): Generator<{ concept: string; name: string }> {
  let found = false;
  for (const { text, number } of linesOf(source)) {
    const fields = text.split('|');
    if (fields.length < FIELDS) {
      const cause = `a row of MRCONSO.RRF has ${FIELDS} fields divided by "|", but this has ${fields.length}`;
      throw refusalAt(source, `line ${number}`, `${cause}. Remove the line, or extract the file again.`);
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
    throw refusalAt(source, '', 'no row is an English SNOMED CT name. Include SNOMEDCT_US in the UMLS subset.');
}
