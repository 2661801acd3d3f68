import type { QueueItem } from '../../app/api/annotate.ts';
import type { Judgement } from '../../app/model/answer.ts';
import { failureOf } from '../../app/model/refusal.ts';
import type { TopicWork } from './topic-work.svelte.ts';
import { forgetUndone } from './undone.ts';

/** A wait as short as this is not felt. After it, a save says "Saving…" and a citance comes without its proposal. */
export const PATIENCE_MS = 120;

interface Failure {
  citance: string;
  /** The other citances that were to get the same answer. */
  along: string[];
  message: string;
  /** A retry of what was `sent` uses the same revision ids, in case the first try did arrive. */
  ids: string[];
  sent: string;
}

interface Given {
  item: QueueItem;
  judgement: Judgement;
}

/** Writes answers, and knows how that is going. If one cannot be written, its draft stays, and so does the error. */
export class Saver {
  saving = false;
  /** The save is taking long enough to be worth saying so. */
  slow = $state(false);
  /** It stays until a retry succeeds. */
  failure = $state.raw<Failure | null>(null);
  readonly #work: TopicWork;
  readonly #onfailure: () => void;

  constructor(work: TopicWork, onfailure: () => void) {
    this.#work = work;
    this.#onfailure = onfailure;
  }

  /** Gives the revision's id once it is on disk. */
  async write(item: QueueItem, judgement: Judgement | null): Promise<string | undefined> {
    return (await this.#attempt(item, judgement, [], ([id]) => this.#work.write(item, id!, judgement)))?.[0];
  }

  /** Likewise for answers that were given together, with `from` on the screen. */
  async writeGroup(from: QueueItem, answers: Given[]): Promise<(Given & { id: string })[] | null> {
    const along = answers.flatMap(({ item }) => (item === from ? [] : item.citance.id));
    const withIds = (ids: string[]) => answers.map((one, at) => ({ ...one, id: ids[at]! }));
    const ids = await this.#attempt(from, answers[0]!.judgement, along, (ids) => this.#work.writeGroup(withIds(ids)));
    return ids && withIds(ids);
  }

  forget({ citance }: QueueItem): void {
    if (this.failure?.citance === citance.id) this.failure = null;
  }

  async #attempt(
    item: QueueItem,
    judgement: Judgement | null,
    along: string[],
    send: (ids: string[]) => Promise<void>,
  ): Promise<string[] | null> {
    const citance = item.citance.id;
    const sent = JSON.stringify([citance, along, judgement?.answer, judgement?.unsure, judgement?.note]);
    const ids = this.failure?.sent === sent ? this.failure.ids : [citance, ...along].map(() => crypto.randomUUID());
    this.saving = true;
    const timer = setTimeout(() => (this.slow = true), PATIENCE_MS);
    try {
      await send(ids);
      this.forget(item);
      forgetUndone(this.#work.around);
      return ids;
    } catch (error) {
      this.#onfailure();
      this.failure = { citance, along, message: failureOf(error).message, ids, sent };
      this.#work.rememberNow();
      return null;
    } finally {
      clearTimeout(timer);
      this.saving = this.slow = false;
    }
  }
}
