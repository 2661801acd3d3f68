import type { Notice } from '../../app/model/refusal.ts';
import { openStream } from '../../main/readers/streams.ts';

/** A file that arrives a few bytes at a time, so that every character and record is cut somewhere. */
export function streamOf(content: string | Uint8Array, size = 7, note?: (notice: Notice) => void) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  return openStream('lab-file', chunks, note);
}

export const SAVED_AS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte order mark and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'Windows-1252 with blank lines': (text) => Buffer.from(text.replaceAll('\n', '\n\n'), 'latin1'),
};
