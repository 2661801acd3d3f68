import { failureOf, noticeLine, Refusal, type Notice } from '../model/refusal.ts';

/** A refusal of one file. A caller that reads many files reports its notice and goes on. */
export class Unreadable extends Refusal {
  constructor(file: string, place: string, reason: string) {
    super('bad-input', noticeLine({ file, place, message: reason }), { where: { file, place, reason } });
  }
}

/** The notice that a file was refused. A fault of ours, a cancelling, or what an option can cure is thrown on. */
export function refusedNotice(file: string, error: unknown): Notice {
  const { code, message, options, where = { file, place: '', reason: message } } = failureOf(error);
  if (code === 'internal' || code === 'cancelled' || options) throw error;
  return { level: 'refused', file: where.file, place: where.place, message: where.reason };
}

/** Runs the reading of one file. If the file is refused, that joins the notices and the result is null. */
export function orNoticed<Result>(file: string, notices: Notice[], read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    notices.push(refusedNotice(file, error));
    return null;
  }
}

/** Does slow work ahead of a reader that cannot wait. The function gives its result, or throws what it threw. */
export function ahead<Result>(work: () => Promise<Result>): Promise<() => Result> {
  return Promise.resolve()
    .then(work)
    .then(
      (result) => () => result,
      (error: unknown) => () => {
        throw error;
      },
    );
}
