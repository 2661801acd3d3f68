/** Why a request failed. `internal` is a fault of ours; every other code has a cure that the message names. */
export type RefusalCode =
  'usage' | 'bad-input' | 'not-found' | 'storage' | 'not-allowed' | 'would-replace' | 'cancelled' | 'internal';

/** The parts of a message that a program may want apart. */
export interface Particulars {
  /** The file at fault, the place in it, and the rest of the message. */
  where?: { file: string; place: string; reason: string };
  /** The options that bear on the cure, by their names in the library. */
  options?: string[];
}

/** An error as it crosses a thread or reaches the user. */
export interface Failure extends Particulars {
  code: RefusalCode;
  message: string;
}

/** An error meant for the user. Its message names the file, the place, the cause and what to do. */
export class Refusal extends Error implements Failure {
  readonly code: RefusalCode;
  readonly where: Particulars['where'];
  readonly options: Particulars['options'];

  constructor(code: RefusalCode, message: string, { where, options }: Particulars = {}) {
    super(message);
    this.name = 'Refusal';
    this.code = code;
    this.where = where;
    this.options = options;
  }
}

/** A refusal that is about one file. */
export function refusalAt(code: RefusalCode, file: string, reason: string, place = ''): Refusal {
  return new Refusal(code, noticeLine({ file, place, message: reason }), { where: { file, place, reason } });
}

export const refusalOf = (failure: Failure): Refusal => new Refusal(failure.code, failure.message, failure);

/** What the operating system's error codes mean to someone who chose a file. */
const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the name.',
  EACCES: 'permission was denied. Change its permissions or choose another place.',
  EPERM: 'permission was denied. Close other programs that use it, or choose another place.',
  EBUSY: 'another program holds it. Close that program, and try again.',
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space and try again.',
  EISDIR: 'this is a folder. Choose a file.',
  ENOTDIR: 'part of this path is a file, not a folder. Choose another place.',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one.',
};

/** The code that Node gives its errors, such as ENOENT; empty for any other error. */
export function systemCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) {
    const { code, message, where, options } = error;
    return { code, message, ...(where && { where }), ...(options && { options }) };
  }
  if (!(error instanceof Error)) return { code: 'internal', message: `Unexpected failure: ${String(error)}` };
  if (error.name === 'AbortError') return { code: 'cancelled', message: 'Cancelled. Nothing was changed.' };
  const cause = FILE_ERRORS[systemCode(error)];
  if (cause) return failureOf(refusalAt('storage', 'path' in error ? String(error.path) : 'A file', cause));
  return { code: 'internal', message: `Unexpected failure: ${error.message}` };
}

/** A line in a report: something that was repaired, or a file or record that was left out. */
export interface Notice {
  level: 'repaired' | 'refused';
  /** What it bears on, for grouping. Without one, it may change an answer or a citance. */
  kind?: 'paper' | 'summary' | 'layout' | 'encoding';
  file: string;
  /** Such as "line 12" or "page 3"; empty when the whole file is meant. */
  place: string;
  message: string;
}

export function noticeLine({ file, place, message }: Pick<Notice, 'file' | 'place' | 'message'>): string {
  return `${[file, place].filter(Boolean).join(', ')}: ${message}`;
}
