import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import { decodeText } from '../../../app/formats/decode.ts';
import { checkLimit } from '../../../app/formats/limits.ts';
import { Unreadable } from '../../../app/formats/unreadable.ts';
import { systemCode } from '../../../app/model/refusal.ts';

// Read by its central directory (PKWARE's APPNOTE, section 4.3). fflate would need the whole archive in memory, and
// checks no sums; this way the PDFs of a corpus are never touched, and a damaged entry is never taken for text.

export interface ZipEntry {
  path: string;
  size: number;
  packedSize: number;
  headerOffset: number;
  method: number;
  encrypted: boolean;
  crc: number;
}

const END = Buffer.from('PK\x05\x06', 'latin1');
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
/** In a field of 32 bits, it says that the value is in the entry's ZIP64 record. */
const ELSEWHERE = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
const DAMAGED = 'the ZIP is damaged or cut short. Get a new copy.';

type Slice = (start: number, length: number) => Buffer;

function withSlices<Result>(path: string, name: string, work: (slice: Slice, size: number) => Result): Result {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const slice: Slice = (start, length) => {
      if (start + length > size) throw new Unreadable(name, '', DAMAGED);
      const bytes = Buffer.allocUnsafeSlow(length);
      readSync(file, bytes, 0, length, start);
      return bytes;
    };
    return work(slice, size);
  } catch (error) {
    const unsound = error instanceof RangeError || systemCode(error).startsWith('Z_');
    throw unsound ? new Unreadable(name, '', DAMAGED) : error;
  } finally {
    closeSync(file);
  }
}

function directoryOf(name: string, slice: Slice, size: number): Buffer {
  const length = Math.min(size, 0xffff + 42);
  const tail = slice(size - length, length);
  const end = tail.lastIndexOf(END);
  if (end < 0) throw new Unreadable(name, '', DAMAGED);
  let [start, bytes] = [tail.readUInt32LE(end + 16), tail.readUInt32LE(end + 12)];
  if (end >= 20 && tail.readUInt32LE(end - 20) === ZIP64_LOCATOR) {
    const record = slice(Number(tail.readBigUInt64LE(end - 12)), 56);
    [start, bytes] = [Number(record.readBigUInt64LE(48)), Number(record.readBigUInt64LE(40))];
  }
  checkLimit(name, 'historyBytes', bytes);
  return slice(start, bytes);
}

/** The ZIP64 record holds, in order, just those values that did not fit. */
function widened(values: number[], extra: Buffer): number[] {
  let at = 0;
  while (at + 4 <= extra.length && extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let next = 0;
  return values.map((value) => (value === ELSEWHERE ? Number(extra.readBigUInt64LE(at + 4 + 8 * next++)) : value));
}

export function zipEntries(path: string, name: string): ZipEntry[] {
  return withSlices(path, name, (slice, total) => {
    const directory = directoryOf(name, slice, total);
    const entries: ZipEntry[] = [];
    for (let at = 0; at < directory.length;) {
      if (directory.readUInt32LE(at) !== DIRECTORY_ENTRY) throw new Unreadable(name, '', DAMAGED);
      const nameEnd = at + 46 + directory.readUInt16LE(at + 28);
      const extraEnd = nameEnd + directory.readUInt16LE(at + 30);
      const narrow = [24, 20, 42].map((field) => directory.readUInt32LE(at + field));
      const [size = 0, packedSize = 0, headerOffset = 0] = widened(narrow, directory.subarray(nameEnd, extraEnd));
      entries.push({
        path: decodeText(directory.subarray(at + 46, nameEnd)).text,
        size,
        packedSize,
        headerOffset,
        method: directory.readUInt16LE(at + 10),
        encrypted: (directory.readUInt16LE(at + 8) & 1) === 1,
        crc: directory.readUInt32LE(at + 16),
      });
      checkLimit(name, 'files', entries.length);
      at = extraEnd + directory.readUInt16LE(at + 32);
    }
    return entries;
  });
}

/** Never unpacks more than the size that the entry declares. */
export function unpacked(path: string, name: string, entry: ZipEntry): Uint8Array {
  if (entry.encrypted || (entry.method !== STORED && entry.method !== DEFLATED)) {
    const cause = entry.encrypted ? 'it is protected by a password' : 'it is packed in an unusual way';
    throw new Unreadable(name, '', `${cause}. Unpack the ZIP, and import the folder.`);
  }
  if (entry.packedSize > 2 * entry.size + 1024) throw new Unreadable(name, '', DAMAGED);
  return withSlices(path, name, (slice) => {
    const header = slice(entry.headerOffset, 30);
    const packed = slice(entry.headerOffset + 30 + header.readUInt16LE(26) + header.readUInt16LE(28), entry.packedSize);
    const bytes = entry.method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: entry.size + 1 });
    if (bytes.length !== entry.size || crc32(bytes) !== entry.crc) throw new Unreadable(name, '', DAMAGED);
    return bytes;
  });
}
