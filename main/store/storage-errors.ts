import { refusalAt } from '../../app/model/refusal.ts';

export const NOT_A_PROJECT = 'this is not a Citespan project. Choose a .citespan file.';
export const DAMAGED = 'the file is damaged. It was left as it is; restore a snapshot or ask for a new copy.';
export const JOURNAL_STAYS =
  'a write failed, and could not be taken back yet. Keep its -journal file beside it, check the disk and its free space, and open it again.';

/** By SQLite's primary result code. */
const CAUSES: Record<number, string> = {
  5: 'another program is writing to it. Nothing was changed; try again in a moment.',
  8: 'it cannot be written, or was moved or replaced while open. Make it writable, or open it again.',
  10: 'the disk reported an error. Nothing was changed; check the disk and its free space, then try again.',
  11: DAMAGED,
  13: 'the disk is full. Nothing was changed; free some space and try again.',
  14: 'it cannot be opened or written. Check that its folder exists and is writable.',
  26: NOT_A_PROJECT,
};

function resultCode(error: unknown): number {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : 0;
}

/** Another connection holds the lock. */
export function isBusy(error: unknown): boolean {
  return resultCode(error) === 5;
}

/** Runs database work, and turns SQLite's errors into ones that name the file and the cure. */
export function explained<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = CAUSES[resultCode(error)];
    throw cause ? refusalAt('storage', path, cause) : error;
  }
}
