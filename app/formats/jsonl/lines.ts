import type { z } from 'zod';
import type { Notice } from '../../model/refusal.ts';
import { decodeText, encodingNotices, encodingOf, isLegacy, pieceDecoder } from '../decode.ts';
import { checkLimit } from '../limits.ts';
import { refusePacked } from '../packed.ts';
import { Unreadable } from '../unreadable.ts';

export interface JsonLine<Value> {
  value: Value;
  /** Such as "line 12". */
  place: string;
  /** The refusal of the file, for a fault in this line. */
  refusal(cause: string): Unreadable;
}

/** Some readers take U+0085, U+2028 and U+2029 for line ends. */
export function asLine(json: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}

export const jsonLines = (values: readonly unknown[]): string =>
  values.map((value) => asLine(JSON.stringify(value))).join('');

export interface LinesFile {
  file: string;
  bytes: Uint8Array;
  notices: Notice[];
}

const PIECE_BYTES = 2 ** 20;

/** The text of a whole corpus, as one string, would take more memory than all that is read from it. */
function* linesIn({ file, bytes, notices }: LinesFile): Generator<string> {
  refusePacked(file, bytes);
  const encoding = encodingOf(bytes);
  if (isLegacy(encoding)) notices.push(...encodingNotices(file, decodeText(bytes)));
  const decoder = pieceDecoder(encoding);
  let rest = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const lines = (rest + decoder.write(bytes.subarray(at, at + PIECE_BYTES))).split(/\r?\n|\r(?!$)/);
    rest = lines.pop()!;
    checkLimit(file, 'textBytes', rest.length);
    yield* lines;
  }
  yield rest + (decoder.end() ?? '');
}

/** Of the ways in which a value fails a union, the one that got furthest. */
function deepest(issue: z.core.$ZodIssue): Pick<z.core.$ZodIssue, 'path' | 'message'> {
  const [inner] = (issue.code === 'invalid_union' ? issue.errors.flat() : []).sort(
    (a, b) => b.path.length - a.path.length,
  );
  if (!inner) return issue;
  const { path, message } = deepest(inner);
  return { path: [...issue.path, ...path], message };
}

/** The objects of a JSON Lines file. A line that is not one refuses the file, and `example` then shows a right one. */
export function* readLines<Schema extends z.ZodType>(
  source: LinesFile,
  schema: Schema,
  example: string,
): Generator<JsonLine<z.output<Schema>>> {
  const { file } = source;
  let number = 0;
  for (const json of linesIn(source)) {
    checkLimit(file, 'lines', ++number);
    if (json.trim() === '') continue;
    const place = `line ${number}`;
    const refusal = (cause: string): Unreadable => new Unreadable(file, place, cause);
    let written: unknown;
    try {
      written = JSON.parse(json);
    } catch (error) {
      throw refusal(
        `it is not JSON (${(error as Error).message}). Put one whole object on each line, such as ${example}`,
      );
    }
    const parsed = schema.safeParse(written, {
      error: ({ input }) => (input === undefined ? 'it is missing' : undefined),
    });
    if (!parsed.success) {
      const { path, message } = deepest(parsed.error.issues[0]!);
      throw refusal(
        `${path.length > 0 ? `"${path.join('.')}": ` : ''}${message}. Mend the line; the simplest reads ${example}`,
      );
    }
    yield { value: parsed.data, place, refusal };
  }
}
