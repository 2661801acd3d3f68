// The package's Node entry declares a `require` that clashes with the bundler's own.
import { Gunzip } from 'fflate/browser';
import { Refusal, type Notice } from '../model/refusal.ts';
import { encodingNotices, encodingOf, pieceDecoder } from './decode.ts';
import { isPacked } from './packed.ts';

/** A file that may be far larger than memory. Each call of `chunks` reads it from the start. */
export interface Source {
  name: string;
  chunks(): Iterable<Uint8Array>;
  /** Hears what there is to say about the file, once for each reading. */
  note?: (notice: Notice) => void;
}

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

const HEAD_BYTES = 256 * 1024;
const BLOCK_BYTES = 32 * 1024;
const MAX_LINE_LENGTH = 16_000_000;
const MAX_UNPACKED_BYTES = 50e9;

export function refusalAt({ name }: Source, place: string, message: string): Refusal {
  return new Refusal('bad-input', `${[name, place].filter(Boolean).join(', ')}: ${message}`);
}

export function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** Enough of the start to tell the format by. */
export function headOf(source: Source): Uint8Array {
  let head: Uint8Array = new Uint8Array();
  for (const chunk of source.chunks()) {
    head = joinBytes(head, chunk);
    if (head.length >= HEAD_BYTES) break;
  }
  return head.subarray(0, HEAD_BYTES);
}

export function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function* gunzipped(source: Source): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  let size = 0;
  const gunzip = new Gunzip((chunk) => {
    ready.push(chunk);
    size += chunk.length;
  });
  const push = (chunk: Uint8Array, last: boolean): Uint8Array[] => {
    try {
      gunzip.push(chunk, last);
    } catch {
      throw refusalAt(source, '', 'this gzip file is damaged or cut short. Download or pack it again.');
    }
    if (size > MAX_UNPACKED_BYTES) throw refusalAt(source, '', 'this unpacks to over 50 GB. Use a part of it.');
    return ready.splice(0);
  };
  for (const chunk of source.chunks()) yield* push(chunk, false);
  yield* push(new Uint8Array(), true);
}

/** The content of a file, whether or not it is gzipped. Archives of several files are refused. */
export function unpacked(source: Source): Source {
  const gzipped = startsWith(headOf(source), [0x1f, 0x8b]);
  const content = gzipped ? { ...source, chunks: () => gunzipped(source) } : source;
  const head = headOf(content);
  if (isPacked(head)) {
    throw refusalAt(source, '', 'this is a ZIP archive or an office document. Unpack it, or save it as CSV or text.');
  }
  if (startsWith(head.subarray(257), [0x75, 0x73, 0x74, 0x61, 0x72, 0])) {
    throw refusalAt(source, '', 'this is a tar archive. Unpack it and choose the file inside.');
  }
  return content;
}

/** Blocks that are long enough to tell an encoding by. Ending with an ASCII byte, none ends in half a character of UTF-8. */
function* blocksOf(source: Source): Generator<Uint8Array> {
  let rest: Uint8Array = new Uint8Array();
  for (const chunk of source.chunks()) {
    rest = joinBytes(rest, chunk);
    if (rest.length < BLOCK_BYTES) continue;
    const end = rest.findLastIndex((byte) => byte < 0x80) + 1 || rest.length;
    yield rest.subarray(0, end);
    rest = rest.subarray(end);
  }
  yield rest;
}

/** The text in pieces. The first block that is more than ASCII decides the encoding. */
export function* textOf(source: Source): Generator<string> {
  let [encoding, line, decoder] = ['ascii', 1, pieceDecoder('ascii')];
  for (const block of blocksOf(source)) {
    if (encoding !== 'ascii') {
      yield decoder.write(block);
      continue;
    }
    encoding = encodingOf(block);
    decoder = pieceDecoder(encoding);
    const text = decoder.write(block);
    for (const notice of encodingNotices(source.name, { text, encoding }, line)) source.note?.(notice);
    line += text.split('\n').length - 1;
    yield text;
  }
  yield decoder.end() ?? '';
}

/** The lines that are not blank, whatever ends them. */
export function* linesOf(source: Source): Generator<Line> {
  let [open, number, afterReturn] = ['', 1, false];
  for (const piece of textOf(source)) {
    if (piece === '') continue;
    const parts = (afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    const last = parts.pop()!;
    for (const part of parts) {
      const text = open + part;
      if (/\S/.test(text)) yield { text, number };
      [open, number] = ['', number + 1];
    }
    open += last;
    if (open.length > MAX_LINE_LENGTH) {
      throw refusalAt(source, `line ${number}`, 'this line has over 16 million characters. Divide it into lines.');
    }
  }
  if (/\S/.test(open)) yield { text: open, number };
}

/** The first lines, to tell the format by. The last may be cut short. */
export function firstLines(source: Source): Line[] {
  const head = headOf(source);
  return [...linesOf({ name: source.name, chunks: () => [head] })];
}

/** A copy to keep. A string that was cut from a longer one holds all of that in memory. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
