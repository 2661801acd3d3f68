import { MAX_DIMENSIONS } from '../../model/vector-settings.ts';
import { joinBytes, startsWith, type Stream, type Flow } from '../streams.ts';
import { Unreadable } from '../unreadable.ts';

export interface VectorRecord {
  word: string;
  vector: Float32Array;
}

export interface VectorFile {
  format: 'word2vec binary' | 'word2vec or fastText text' | 'GloVe';
  dimensions: number;
  /** The number of words that the first line gives; GloVe has no such line. */
  declared: number | null;
  /** Reads the file from the start, a word at a time. */
  records: () => AsyncIterable<VectorRecord>;
}

const MAX_WORD_BYTES = 2000;
const FASTTEXT_MODEL = [0xba, 0x16, 0x4f, 0x2f];
const [SPACE, NEWLINE] = [0x20, 0x0a];
const AGAIN = 'Download or export the file again.';

/** Only spaces and tabs divide: some of GloVe's words hold a no-break space. */
const fieldsOf = (line: string): string[] => line.split(/[ \t]+/).filter(Boolean);
const isNumber = (field: string): boolean => Number.isFinite(Math.fround(Number(field)));

async function* textRecords(stream: Stream, dimensions: number, firstLine: number): AsyncGenerator<VectorRecord> {
  for await (const { text, number } of stream.lines()) {
    if (number < firstLine) continue;
    const fields = fieldsOf(text);
    const word = fields.slice(0, -dimensions);
    if (word.length === 0 || (word.length > 1 && isNumber(word.at(-1)!))) {
      const found = `a word and ${dimensions} numbers were expected, but it has ${fields.length - 1}`;
      throw new Unreadable(stream.name, `line ${number}`, `${found}. Mend or remove the line.`);
    }
    const vector = new Float32Array(dimensions);
    for (let index = 0; index < dimensions; index++) {
      vector[index] = Number(fields[word.length + index]);
      if (Number.isFinite(vector[index])) continue;
      const field = fields[word.length + index]!.slice(0, 30);
      throw new Unreadable(
        stream.name,
        `line ${number}`,
        `"${field}" is not a number such as -0.25. Mend or remove the line.`,
      );
    }
    yield { word: word.join(' '), vector };
  }
}

async function* binaryRecords(stream: Stream, dimensions: number, headerBytes: number): AsyncGenerator<VectorRecord> {
  const decoder = new TextDecoder();
  let bytes: Uint8Array = new Uint8Array();
  let [start, number] = [headerBytes, 1];
  const damaged = (cause: string): Error => new Unreadable(stream.name, `word ${number}`, `${cause}. ${AGAIN}`);
  for await (const chunk of stream.chunks()) {
    bytes = joinBytes(bytes, chunk);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (;;) {
      const space = bytes.indexOf(SPACE, start);
      if ((space < 0 ? bytes.length : space) - start > MAX_WORD_BYTES) throw damaged('no word stands here');
      if (space < 0 || space + 1 + 4 * dimensions > bytes.length) break;
      const vector = new Float32Array(dimensions);
      for (let index = 0; index < dimensions; index++) {
        vector[index] = view.getFloat32(space + 1 + 4 * index, true);
        if (!Number.isFinite(vector[index])) throw damaged('its vector holds something that is not a number');
      }
      // Some programs end each vector with a newline, and some do not.
      yield { word: decoder.decode(bytes.subarray(start, space)).replace(/^\n+/, ''), vector };
      [start, number] = [space + 1 + 4 * dimensions, number + 1];
    }
    [bytes, start] = [bytes.subarray(start), Math.max(0, start - bytes.length)];
  }
  if (bytes.some((byte) => byte > SPACE || byte === 0)) throw damaged('the file ends in the middle of this word');
}

async function* counted(stream: Stream, records: Flow<VectorRecord>, declared: number): AsyncGenerator<VectorRecord> {
  let found = 0;
  for await (const record of records) {
    found++;
    yield record;
  }
  if (found === 0) throw new Unreadable(stream.name, '', `there are no vectors in this file. ${AGAIN}`);
  if (found < declared) {
    const cause = `it announces ${declared} words, but the file ends after ${found}`;
    throw new Unreadable(stream.name, 'line 1', `${cause}. ${AGAIN} If you shortened it, correct that number.`);
  }
}

/** Floats written as bytes soon give a control character or something that is not UTF-8. */
function looksBinary(bytes: Uint8Array): boolean {
  return /[^\P{Cc}\t\r\n]|\uFFFD/u.test(new TextDecoder().decode(bytes, { stream: true }));
}

/** Tells the format by the content, and refuses what is not word vectors. */
export function openVectors(stream: Stream): VectorFile {
  const head = stream.head;
  if (startsWith(head, FASTTEXT_MODEL)) {
    throw new Unreadable(
      stream.name,
      '',
      'this is a fastText model, not a table of vectors. Use the .vec file made with it.',
    );
  }
  const [first, second] = stream.firstLines;
  if (!first) throw new Unreadable(stream.name, '', `this file is empty. ${AGAIN}`);
  const fields = fieldsOf(first.text);
  const hasHeader = fields.length === 2 && fields.every((field) => /^\d+$/.test(field));
  const wordEnd = fields.findLastIndex((field, index) => index === 0 || !isNumber(field));
  const dimensions = hasHeader ? Number(fields[1]) : fields.length - 1 - wordEnd;
  if (!hasHeader && dimensions < 2) {
    const cure = 'Choose a word2vec or GloVe file, or the .vec (not the .bin) of fastText.';
    throw new Unreadable(stream.name, `line ${first.number}`, `this is not how word vectors begin. ${cure}`);
  }
  if (dimensions < 1 || dimensions > MAX_DIMENSIONS) {
    const cause = `vectors may have 1 to ${MAX_DIMENSIONS} dimensions, not ${dimensions}`;
    throw new Unreadable(stream.name, `line ${first.number}`, `${cause}. Choose other vectors.`);
  }
  if (!hasHeader) {
    return { format: 'GloVe', dimensions, declared: null, records: () => textRecords(stream, dimensions, 1) };
  }
  const declared = Number(fields[0]);
  const headerBytes = head.indexOf(NEWLINE) + 1;
  const numbers = fieldsOf(second?.text ?? '').slice(1);
  const isText = numbers.length >= Math.min(dimensions, 2) && numbers.slice(0, 2).every(isNumber);
  const binary = !isText && looksBinary(head.subarray(headerBytes));
  const records = (): AsyncIterable<VectorRecord> =>
    binary ? binaryRecords(stream, dimensions, headerBytes) : textRecords(stream, dimensions, first.number + 1);
  return {
    format: binary ? 'word2vec binary' : 'word2vec or fastText text',
    dimensions,
    declared,
    records: () => counted(stream, records(), declared),
  };
}
