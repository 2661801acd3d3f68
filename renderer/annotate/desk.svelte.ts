import type { QueueItem } from '../../app/api/annotate.ts';
import type { Proposal } from '../../app/api/proposals.ts';
import type { Judgement } from '../../app/model/answer.ts';
import { failureOf } from '../../app/model/refusal.ts';
import { sentencesOf } from '../../app/model/spans.ts';
import { reportError } from '../shared/activity.svelte.ts';
import { session } from '../shared/session.svelte.ts';
import type { Draft } from '../shared/draft.ts';
import { Hints } from './hints.svelte.ts';
import { completeAnswer, isSettled, judgementFrom, whatIsMissing } from './judging.ts';
import { LookAhead } from './look-ahead.svelte.ts';
import type { Reply } from './reply.svelte.ts';
import { isFlagged, type TopicWork } from './topic-work.svelte.ts';
import { forgetUndone } from './undone.ts';

/** A wait as short as this is not felt. After it, a save says "Saving…" and a citance comes without its proposal. */
const PATIENCE_MS = 120;

export const FILTERS = {
  All: (): boolean => true,
  'To do': ({ own }: QueueItem): boolean => !own.judgement,
  Flagged: ({ own }: QueueItem): boolean => isFlagged(own),
};

/** The flow of answering: arriving at a citance, changing its draft, saving, and moving on. */
export class Desk {
  readonly work: TopicWork;
  readonly hints = new Hints();
  readonly ahead = new LookAhead();
  filter = $state<keyof typeof FILTERS>('All');
  /** The sentence that the keys act on. A new object each time, so that the paper scrolls to it again. */
  cursor = $state.raw({ sentence: 0, centre: true });
  saving = false;
  /** The save is taking long enough to be worth saying so. */
  slow = $state(false);
  /** A save that failed. It stays until a retry succeeds. */
  failure = $state.raw<{ citance: string; message: string; id: string; sent: string } | null>(null);
  /** What is missing from the answer, after an Enter that could not save it. */
  nudge = $state('');
  #arrivedAt = 0;
  #turn: Promise<void> = Promise.resolve();
  #failures = 0;

  constructor(work: TopicWork, citance?: string) {
    this.work = work;
    this.arrive(citance);
  }

  get draft(): Draft | null {
    return this.work.current && this.work.draftFor(this.work.current);
  }

  /** In the mode "answer, then reveal", the model keeps quiet until a first answer is saved. */
  get hinted(): boolean {
    const { mode } = session.settings;
    return mode === 'assisted' || (mode === 'reveal' && !!this.work.current?.own.judgement);
  }

  /** Runs an action after those before it, so that keys typed during a save reach the next citance, in order. */
  inTurn(action: () => unknown): void {
    const failures = this.#failures;
    // Keys that were meant for the next citance must not fall on one whose save has failed.
    this.#turn = this.#turn.then(async () => void (failures === this.#failures && (await action()))).catch(reportError);
  }

  /** Keeps the drafts, and waits for the keys that were typed. It names an answer that could not be saved. */
  async finish(): Promise<string | null> {
    this.work.rememberNow();
    await this.#turn;
    this.work.rememberNow();
    return this.failure && `An answer in ${this.work.topic}`;
  }

  arrive(citance?: string, proposal?: Reply<Proposal | null>): void {
    if (citance) this.work.moveTo(citance);
    const { topic, paper, current } = this.work;
    this.nudge = '';
    this.#arrivedAt = performance.now();
    this.hints.show(current && this.hinted ? { topic, citance: current.citance.id } : null, proposal);

    const spans = this.draft?.spans ?? [];
    const [picked] = sentencesOf(paper, spans);
    if (picked !== undefined) this.hints.followPicks(spans);
    const best = (): number | undefined => picked ?? this.hints.proposal?.candidates[0]?.sentence;
    this.pointAt(best() ?? this.cursor.sentence);
    const { cursor } = this;
    if (best() === undefined) {
      void this.hints.settled().then(() => this.cursor === cursor && this.pointAt(best() ?? cursor.sentence));
    }
  }

  /** Reads the topic again. The proposal stays, unless the citance or the paper that it was made for has changed. */
  async refresh(): Promise<void> {
    const { work } = this;
    const shown = (): string =>
      [work.paper.id, work.current?.citance.id, work.current?.citance.text, this.hinted].join();
    const before = shown();
    await work.reload();
    if (shown() !== before) this.arrive();
  }

  pointAt(sentence: number, centre = true): void {
    this.cursor = { sentence: Math.max(0, Math.min(sentence, this.work.paper.sentences.length - 1)), centre };
  }

  edit(change: (draft: Draft) => Draft): void {
    const { work, draft } = this;
    if (!work.current || !draft) return;
    const next = change(draft);
    work.setDraft(work.current, next);
    forgetUndone();
    this.nudge = '';
    if (next.spans !== draft.spans) this.hints.followPicks(next.spans);
  }

  /** The citances after the current one that pass the filter, or those before it, nearest first. */
  #beyond(step: 1 | -1): QueueItem[] {
    const { items, current } = this.work;
    const ordered = step > 0 ? items : items.toReversed();
    return ordered.slice(ordered.findIndex((item) => item === current) + 1).filter(FILTERS[this.filter]);
  }

  step(direction: 1 | -1): void {
    const [next] = this.#beyond(direction);
    if (next) this.arrive(next.citance.id);
  }

  #stands(item: QueueItem): boolean {
    return isSettled(item.own, session.settings.mode) && !this.work.hasDraft(item);
  }

  /** Sends for all that Enter, if it were pressed now, would show next. It gives null if Enter would not move on. */
  prepareNext(): { citance: string; proposal?: Reply<Proposal | null>; ready: Promise<unknown> } | null {
    const { topic, items, current } = this.work;
    const next = this.#beyond(1)[0] ?? items.find((item) => item !== current && FILTERS['To do'](item));
    if (!current || !next) return null;
    const answer = this.#stands(current) ? undefined : completeAnswer(this.work.draftFor(current), this.hints.facet);
    if (answer === null) return null;
    const citance = next.citance.id;
    const assuming = answer && { citance: current.citance.id, parents: current.own.heads, answer };
    const assisted = session.settings.mode === 'assisted';
    const proposal = assisted ? this.ahead.proposalFor({ topic, citance, assuming }) : undefined;
    return { citance, proposal, ready: Promise.all([proposal?.settled, this.work.contextOf(next.citance).settled]) };
  }

  async saveAndAdvance(): Promise<void> {
    const item = this.work.current;
    if (!item) return;
    const stands = this.#stands(item);
    // Only a draft that lacks its facet needs the model's word.
    if (!stands && !completeAnswer(this.work.draftFor(item), null)) await this.hints.settled();
    const next = this.prepareNext();
    // A moment's wait for the proposal and the context lets the screen be drawn once, so that nothing flickers.
    const ready = Promise.race([next?.ready, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    const reveals = session.settings.mode === 'reveal' && !item.own.judgement;
    const goOn = (): void => (reveals ? this.arrive() : void (next && this.arrive(next.citance, next.proposal)));
    if (stands) return ready.then(goOn);

    const draft = this.work.draftFor(item);
    const answer = completeAnswer(draft, this.hints.facet);
    if (!answer) return void (this.nudge = whatIsMissing(draft, !!this.hints.proposal));
    const judgement = judgementFrom(answer, draft, {
      mode: session.settings.mode,
      earlier: item.own.judgement,
      shown: this.hints.shown(this.work.paper),
      stayedMs: performance.now() - this.#arrivedAt,
    });
    await this.save(item, judgement, { ready, goOn });
  }

  /** If it cannot be written, the draft stays, and so does the error. `then` is drawn together with the saved answer. */
  async save(
    item: QueueItem,
    judgement: Judgement | null,
    then?: { ready: Promise<unknown>; goOn: () => void },
  ): Promise<void> {
    const citance = item.citance.id;
    const sent = JSON.stringify([citance, judgement?.answer, judgement?.unsure, judgement?.note]);
    const id = this.failure?.sent === sent ? this.failure.id : crypto.randomUUID();
    this.saving = true;
    const timer = setTimeout(() => (this.slow = true), PATIENCE_MS);
    try {
      await Promise.all([this.work.write(item, id, judgement), then?.ready]);
    } catch (error) {
      this.#failures++;
      this.failure = { citance, message: failureOf(error).message, id, sent };
      this.work.rememberNow();
      return;
    } finally {
      clearTimeout(timer);
      this.saving = this.slow = false;
    }
    if (this.failure?.citance === citance) this.failure = null;
    this.work.showSaved(item, id, judgement);
    forgetUndone();
    then?.goOn();
  }

  /** A save of the draft that failed goes with it. */
  discardDraft(item: QueueItem): void {
    if (this.failure?.citance === item.citance.id) this.failure = null;
    this.work.setDraft(item, null);
    this.arrive();
  }
}
