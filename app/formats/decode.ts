import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Notice } from '../model/refusal.ts';

/**
 * What the detector may choose from. Mac Roman and Windows-1250 are not offered: it would take about one short
 * Windows-1252 file in ten for them. They are read as Windows-1252, and the notice shows what came of that.
 */
const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const LEGACY: Record<string, string> = { cp1252: 'Windows-1252', gb18030: 'GB 18030' };
const includeEncodings = [...UNICODE, ...Object.keys(LEGACY)];

export interface Decoded {
  /** Without a byte-order mark. Line ends are as they were; see `withUnixLines`. */
  text: string;
  encoding: string;
}

/** By a name that iconv-lite knows. The detector has none for what is not text. */
export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, compatNames: false, maxBytes: bytes.length + 1 });
  return (encoding ?? 'utf-8').replace('-sig', '');
}

export const isLegacy = (encoding: string): boolean => encoding in LEGACY;

export function decodeText(bytes: Uint8Array): Decoded {
  const encoding = encodingOf(bytes);
  return { text: iconv.decode(bytes, encoding), encoding };
}

/** For text that comes in pieces, which may be cut within a character. */
export function pieceDecoder(encoding: string): { write(piece: Uint8Array): string; end(): string | undefined } {
  return iconv.getDecoder(encoding);
}

/** Names an encoding that is not Unicode, with the first word that depends on it. `text` starts at `firstLine`. */
export function encodingNotices(file: string, { text, encoding }: Decoded, firstLine = 1): Notice[] {
  const [name, at] = [LEGACY[encoding], text.search(/\P{ASCII}/u)];
  if (!name || at < 0) return [];
  const word = /\S*$/.exec(text.slice(Math.max(0, at - 20), at))![0] + /^.\S{0,20}/s.exec(text.slice(at))![0];
  const place = `line ${firstLine + (text.slice(0, at).match(/\r\n?|\n/g)?.length ?? 0)}`;
  const message = `it is not valid UTF-8, and was read as ${name}. If "${word}" is wrong, save the file as UTF-8.`;
  return [{ level: 'repaired', kind: 'encoding', file, place, message }];
}

export function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
