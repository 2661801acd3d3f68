import { failureOf, noticeLine, Refusal, type Notice } from '../model/refusal.ts';

/** A refusal of one file. A caller that reads many files reports its notice and goes on. */
export class Unreadable extends Refusal {
  readonly notice: Notice;

  constructor(file: string, place: string, message: string) {
    const notice: Notice = { level: 'refused', file, place, message };
    super('bad-input', noticeLine(notice));
    this.notice = notice;
  }
}

/** Runs the reading of one file. If the file is refused, that joins the notices and the result is null. */
export function orNoticed<Result>(file: string, notices: Notice[], read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    const { code, message } = failureOf(error);
    if (code === 'internal' || code === 'cancelled') throw error;
    const cause = message.startsWith(`${file}: `) ? message.slice(file.length + 2) : message;
    notices.push(error instanceof Unreadable ? error.notice : { level: 'refused', file, place: '', message: cause });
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
