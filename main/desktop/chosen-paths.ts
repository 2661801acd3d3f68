import type { ChosenPath } from '../../app/api/request.ts';
import { Refusal } from '../../app/model/refusal.ts';

/** What a value names as chosen paths, at any depth. */
export function pathsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  const inParts = Object.values(value).flatMap(pathsIn);
  return 'chosenPath' in value ? [value.chosenPath as string, ...inParts] : inParts;
}

/** The paths that the user has pointed to. The page can name no other file. */
export class ChosenPaths {
  readonly #allowed = new Set<string>();

  allow(path: string): ChosenPath {
    this.#allowed.add(path);
    return { chosenPath: path };
  }

  /** Refuses a request's input if it names any other path. */
  check(input: unknown): void {
    if (pathsIn(input).some((path) => !this.#allowed.has(path))) {
      throw new Refusal(
        'not-allowed',
        'That file was not chosen in a dialog or dropped on the window. Choose it again.',
      );
    }
  }
}
