import type { Connection } from './connection.ts';

/** Runs work that writes, and takes all of its writing back. */
export function rehearse<Result>(project: Connection, work: () => Result): Result {
  return project.transaction(() => {
    project.run('SAVEPOINT rehearsal');
    const result = work();
    project.run('ROLLBACK TO rehearsal');
    return result;
  });
}
