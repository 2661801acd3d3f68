export interface Decoded {
  /** Without a byte-order mark. Line ends are as they were; see `withUnixLines`. */
  text: string;
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
}

/** Bytes 0x80 to 0x9F, where Windows-1252 departs from Unicode. Some releases of Node's decoder get them wrong. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** How much of a file's start is searched for the zero bytes of UTF-16. */
const SAMPLE_BYTES = 2000;

function utf16Kind(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (!sample.includes(0)) return null;
  const zeros = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= sample.length / 4) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** The length of the valid UTF-8 sequence that starts here, or 0 (table 3-7 of the Unicode Standard). */
function sequenceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]!;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  const second = bytes[at + 1] ?? 0;
  if (second < (lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80)) return 0;
  if (second > (lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf)) return 0;
  for (let next = 2; next < length; next++) if ((bytes[at + next] ?? 0) >> 6 !== 2) return 0;
  return length;
}

/** Keeps what is valid UTF-8, because files that were pasted together hold both encodings. */
function decodeMixed(bytes: Uint8Array): string {
  const encoder = new TextEncoder();
  const asUtf8 = Array.from({ length: 128 }, (_, low) =>
    encoder.encode(WINDOWS_1252[low] ?? String.fromCharCode(0x80 + low)),
  );
  const mended = new Uint8Array(bytes.length * 3);
  let size = 0;
  for (let at = 0; at < bytes.length;) {
    let length = sequenceLength(bytes, at);
    if (length === 0) for (const byte of asUtf8[bytes[at++]! - 0x80]!) mended[size++] = byte;
    while (length-- > 0) mended[size++] = bytes[at++]!;
  }
  return new TextDecoder().decode(mended.subarray(0, size));
}

/** Reads UTF-8 and UTF-16, with or without a byte-order mark, and otherwise Windows-1252. It never fails. */
export function decodeText(bytes: Uint8Array): Decoded {
  const encoding = utf16Kind(bytes) ?? 'utf-8';
  try {
    return { text: new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes), encoding };
  } catch {
    return { text: decodeMixed(bytes), encoding: 'windows-1252' };
  }
}

export function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
