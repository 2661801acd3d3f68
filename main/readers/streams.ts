import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { encodingNotices, encodingOf, pieceDecoder } from '../../app/formats/decode.ts';
import { isPacked } from '../../app/formats/packed.ts';
import { joinBytes, startsWith, type Flow, type Line, type Stream } from '../../app/formats/streams.ts';
import { Unreadable } from '../../app/formats/unreadable.ts';
import type { Report } from '../../app/model/progress.ts';
import { systemCode, type Notice } from '../../app/model/refusal.ts';

const HEAD_BYTES = 256 * 1024;
const BLOCK_BYTES = 32 * 1024;
const MAX_LINE_LENGTH = 16_000_000;
const MAX_UNPACKED_BYTES = 50e9;
const MEGABYTE = 1e6;
const GZIP = [0x1f, 0x8b];
const TAR = { at: 257, signature: [0x75, 0x73, 0x74, 0x61, 0x72, 0] };

/** Hears what there is to say about a file, once for each reading. */
type Note = (notice: Notice) => void;

async function headOf(chunks: Flow<Uint8Array>): Promise<Uint8Array> {
  let head: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    head = joinBytes(head, chunk);
    if (head.length >= HEAD_BYTES) break;
  }
  return head.subarray(0, HEAD_BYTES);
}

async function* gunzipped(name: string, chunks: Flow<Uint8Array>): AsyncGenerator<Uint8Array> {
  const gunzip = pipeline(Readable.from(chunks), createGunzip(), () => undefined);
  try {
    let size = 0;
    for await (const chunk of gunzip as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new Unreadable(name, '', 'this unpacks to over 50 GB. Use a part of it.');
      yield chunk;
    }
  } catch (error) {
    if (!systemCode(error).startsWith('Z_')) throw error;
    throw new Unreadable(name, '', 'this gzip file is damaged or cut short. Download or pack it again.');
  }
}

/** Blocks that are long enough to tell an encoding by. Ending with an ASCII byte, none ends in half a character of UTF-8. */
async function* blocksOf(chunks: Flow<Uint8Array>): AsyncGenerator<Uint8Array> {
  let rest: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    rest = joinBytes(rest, chunk);
    if (rest.length < BLOCK_BYTES) continue;
    const end = rest.findLastIndex((byte) => byte < 0x80) + 1 || rest.length;
    yield rest.subarray(0, end);
    rest = rest.subarray(end);
  }
  yield rest;
}

/** The first block that is more than ASCII decides the encoding. */
async function* textOf(name: string, chunks: Flow<Uint8Array>, note?: Note): AsyncGenerator<string> {
  let [encoding, line, decoder] = ['ascii', 1, pieceDecoder('ascii')];
  for await (const block of blocksOf(chunks)) {
    if (encoding !== 'ascii') {
      yield decoder.write(block);
      continue;
    }
    encoding = encodingOf(block);
    decoder = pieceDecoder(encoding);
    const text = decoder.write(block);
    for (const notice of encodingNotices(name, { text, encoding }, line)) note?.(notice);
    line += text.split('\n').length - 1;
    yield text;
  }
  yield decoder.end() ?? '';
}

async function* linesOf(name: string, text: AsyncIterable<string>): AsyncGenerator<Line> {
  let number = 0;
  async function* bounded(): AsyncGenerator<string> {
    let unbroken = 0;
    for await (const piece of text) {
      unbroken = /[\r\n]/.test(piece) ? 0 : unbroken + piece.length;
      if (unbroken > MAX_LINE_LENGTH) {
        throw new Unreadable(
          name,
          `line ${number + 1}`,
          'this line has over 16 million characters. Divide it into lines.',
        );
      }
      // readline would end a line at these too, and they occur within the words of published vectors.
      yield piece.replace(/[\u2028\u2029]/g, '\u00a0');
    }
  }
  const input = Readable.from(bounded());
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      number++;
      if (/\S/.test(line)) yield { text: line, number };
    }
  } finally {
    input.destroy();
  }
}

/** Archives of several files are refused. */
export async function openStream(name: string, read: () => Flow<Uint8Array>, note?: Note): Promise<Stream> {
  const isGzipped = startsWith(await headOf(read()), GZIP);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield* isGzipped ? gunzipped(name, read()) : read();
  }
  const head = await headOf(chunks());
  if (isPacked(head)) {
    throw new Unreadable(
      name,
      '',
      'this is a ZIP archive or an office document. Unpack it, or save it as CSV or text.',
    );
  }
  if (startsWith(head.subarray(TAR.at), TAR.signature)) {
    throw new Unreadable(name, '', 'this is a tar archive. Unpack it and choose the file inside.');
  }
  const firstLines: Line[] = [];
  for await (const line of linesOf(name, textOf(name, [head]))) firstLines.push(line);
  const text = (): AsyncIterable<string> => textOf(name, chunks(), note);
  return { name, head, firstLines, chunks, text, lines: () => linesOf(name, text()) };
}

/** Progress is in megabytes. */
export async function fileStream(path: string, report?: Report, note?: Note): Promise<Stream> {
  const stats = statSync(path);
  if (!stats.isFile()) {
    throw new Unreadable(path, '', `this is ${stats.isDirectory() ? 'a folder' : 'a pipe or device'}. Choose a file.`);
  }
  const [step, total] = [`Reading ${basename(path)}`, Math.ceil(stats.size / MEGABYTE)];
  async function* read(): AsyncGenerator<Uint8Array> {
    let [bytes, done] = [0, 0];
    for await (const chunk of createReadStream(path) as AsyncIterable<Uint8Array>) {
      yield chunk;
      bytes += chunk.length;
      if (bytes >= (done + 1) * MEGABYTE) report?.({ step, done: ++done, total });
    }
  }
  return openStream(path, read, note);
}
