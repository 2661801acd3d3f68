import type { ChosenPath } from '../../app/api/request.ts';
import { Refusal } from '../../app/model/refusal.ts';

/** The paths that the user has pointed to. The page can name no other file. */
export class ChosenPaths {
  readonly #allowed = new Set<string>();

  allow(path: string): ChosenPath {
    this.#allowed.add(path);
    return { chosenPath: path };
  }

  /** Refuses a request's input if it names any other path, at any depth. */
  check(input: unknown): void {
    if (typeof input !== 'object' || input === null || ArrayBuffer.isView(input)) return;
    if ('chosenPath' in input && !this.#allowed.has(input.chosenPath as string)) {
      throw new Refusal(
        'not-allowed',
        'That file was not chosen in a dialog or dropped on the window. Choose it again.',
      );
    }
    for (const part of Object.values(input)) this.check(part);
  }
}
