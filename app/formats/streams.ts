// The package's Node entry declares a `require` that clashes with the bundler's own.
import { Gunzip } from 'fflate/browser';
import { Refusal } from '../model/refusal.ts';

/** A file that may be far larger than memory. Each call of `chunks` reads it from the start. */
export interface Source {
  name: string;
  chunks(): Iterable<Uint8Array>;
}

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

const HEAD_BYTES = 256 * 1024;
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
  const content = gzipped ? { name: source.name, chunks: () => gunzipped(source) } : source;
  const head = headOf(content);
  if (startsWith(head, [0x50, 0x4b, 3, 4]) || startsWith(head, [0xd0, 0xcf, 0x11, 0xe0])) {
    throw refusalAt(source, '', 'this is a ZIP archive or an office document. Unpack it, or save it as CSV or text.');
  }
  if (startsWith(head.subarray(257), [0x75, 0x73, 0x74, 0x61, 0x72, 0])) {
    throw refusalAt(source, '', 'this is a tar archive. Unpack it and choose the file inside.');
  }
  return content;
}

function utf16Of(head: Uint8Array): string | null {
  if (startsWith(head, [0xff, 0xfe]) || (head[1] === 0 && head[3] === 0 && head[0] !== 0)) return 'utf-16le';
  if (startsWith(head, [0xfe, 0xff]) || (head[0] === 0 && head[2] === 0 && head[1] !== 0)) return 'utf-16be';
  return null;
}

function decodeLines(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The text in pieces. */
export function* textOf(source: Source): Generator<string> {
  const utf16 = utf16Of(headOf(source));
  if (utf16) {
    const decoder = new TextDecoder(utf16);
    for (const chunk of source.chunks()) yield decoder.decode(chunk, { stream: true });
    return;
  }
  let rest: Uint8Array = new Uint8Array();
  for (const chunk of source.chunks()) {
    const bytes = joinBytes(rest, chunk);
    // Cutting after an ASCII byte never divides a character.
    const end = bytes.findLastIndex((byte) => byte < 0x80) + 1 || bytes.length;
    yield decodeLines(bytes.subarray(0, end));
    rest = bytes.subarray(end);
  }
  yield decodeLines(rest);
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
