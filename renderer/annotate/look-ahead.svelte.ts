import type { Proposal } from '../../app/api/proposals.ts';
import type { InputOf } from '../../app/api/table.ts';
import type { Surroundings } from '../shared/surroundings.ts';
import { Reply } from './reply.svelte.ts';

/** The citance that Enter would lead to, and the answer that it would save on the way. */
type Prospect = InputOf<'proposals.forCitance'>;

/** Has the next citance's proposal made while the annotator is still thinking, so that Enter waits only for the disk. */
export class LookAhead {
  /** Where the paper will probably turn to. */
  sentence = $state<number>();
  readonly #call: Surroundings['call'];
  #asked: { prospect: Prospect; reply: Reply<Proposal | null> } | null = null;

  constructor({ call }: Surroundings) {
    this.#call = call;
  }

  #ask(prospect: Prospect): Reply<Proposal | null> {
    const reply = new Reply(this.#call('proposals.forCitance', prospect));
    void reply.settled.then(() => (this.sentence = reply.value?.candidates[0]?.sentence));
    return reply;
  }

  proposalFor(prospect: Prospect): Reply<Proposal | null> {
    if (
      !this.#asked ||
      this.#asked.reply.failure ||
      JSON.stringify(this.#asked.prospect) !== JSON.stringify(prospect)
    ) {
      this.#asked = { prospect, reply: this.#ask(prospect) };
    }
    return this.#asked.reply;
  }

  /** The answers have changed, so what was proposed does not hold. */
  forget(): void {
    this.#asked = null;
  }

  /** The model may have changed. The proposal at hand names its own model, and serves until the new one has come. */
  async renew(): Promise<void> {
    const asked = this.#asked;
    if (!asked) return;
    const reply = this.#ask(asked.prospect);
    await reply.settled;
    asked.reply = reply;
  }
}
