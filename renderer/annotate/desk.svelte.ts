import type { QueueItem } from '../../app/api/annotate.ts';
import { changeTo, type ApiEvent } from '../../app/api/events.ts';
import type { Proposal } from '../../app/api/proposals.ts';
import type { Answer, Judgement, Mode, Shown } from '../../app/model/answer.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import { sentencesOf } from '../../app/model/spans.ts';
import type { Draft } from '../shared/draft.ts';
import type { Surroundings } from '../shared/surroundings.ts';
import { Turns } from '../shared/turns.ts';
import { beyond, nextAfterSaving, type Filter } from './filters.ts';
import { judgementAlong } from './groups.ts';
import { ProposalOnShow } from './proposal-on-show.svelte.ts';
import { completeAnswer, isSettled, judgementFrom, whatIsMissing } from './judging.ts';
import { LookAhead } from './look-ahead.svelte.ts';
import type { Reply } from './reply.svelte.ts';
import { PATIENCE_MS, Saver } from './saver.svelte.ts';
import { Shortlist } from './shortlist.svelte.ts';
import type { TopicWork } from './topic-work.svelte.ts';
import { forgetUndone } from './undone.ts';

const withinPatience = (wanted?: Promise<unknown>): Promise<unknown> =>
  Promise.race([wanted, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** The flow of answering: arriving at a citance, changing its draft, saving, and moving on. */
export class Desk {
  readonly around: Surroundings;
  readonly work: TopicWork;
  readonly onShow: ProposalOnShow;
  readonly shortlist: Shortlist;
  readonly ahead: LookAhead;
  readonly saver: Saver;
  filter = $state.raw<Filter>('All');
  /** The sentence that the keys act on. A new object each time, so that the paper scrolls to it again. */
  cursor = $state.raw({ sentence: 0, centre: true });
  /** What is missing from the answer, after an Enter that could not save it. */
  nudge = $state('');
  #arrivedAt = 0;
  /** The answer on the screen was the last that the topic lacked. */
  #justFinished = $state(false);
  readonly #turns: Turns;

  constructor(work: TopicWork, citance?: string) {
    this.around = work.around;
    this.work = work;
    this.onShow = new ProposalOnShow(this.around);
    this.shortlist = new Shortlist(this.around, this.onShow, (sentence) => this.pointAt(sentence));
    this.ahead = new LookAhead(this.around);
    this.#turns = new Turns(this.around.reportError);
    this.saver = new Saver(work, () => this.dropWaitingKeys());
    this.arrive(citance);
  }

  get #mode(): Mode {
    return this.around.settings().mode;
  }

  get #scheme(): FacetScheme {
    return this.around.settings().scheme;
  }

  get draft(): Draft | null {
    return this.work.current && this.work.draftFor(this.work.current);
  }

  /** In the mode "answer, then reveal", the model keeps quiet until a first answer is saved. */
  get proposes(): boolean {
    return this.#mode === 'assisted' || (this.#mode === 'reveal' && !!this.work.current?.own.judgement);
  }

  /** Whether Enter has nothing left to do in this topic. */
  get leadsOn(): boolean {
    const { current, isFinished } = this.work;
    if (!current || !isFinished || !this.#stands(current)) return false;
    return this.#justFinished || beyond(this.work, 1, this.filter, this.#scheme).length === 0;
  }

  /** Keys that were meant for another topic, or for a dialog, must not fall on this citance. */
  dropWaitingKeys(): void {
    this.#turns.dropWaitingKeys();
  }

  inTurn(action: () => unknown): void {
    this.#turns.take(action);
  }

  /** Keeps the screen true to the project. */
  hear(event: ApiEvent): void {
    if (event.type === 'models') void this.ahead.renew();
    if (event.type === 'proposer') this.#turns.always(() => (this.ahead.forget(), this.arrive()));
    if (event.type !== 'changed' || !changeTo(this.work.topic)(event)) return;
    this.ahead.forget();
    // The desk shows its own answer without reading the topic again.
    const isOwnSave = this.saver.saving && event.kinds?.join() === 'judgement';
    if (!isOwnSave) this.#turns.always(() => this.refresh());
  }

  /** Keeps the drafts, and waits for the keys that were typed. It names an answer that could not be saved. */
  async finish(): Promise<string | null> {
    this.work.rememberNow();
    await this.#turns.finished();
    this.work.rememberNow();
    return this.saver.failure && `An answer in ${this.work.topic}`;
  }

  arrive(citance?: string, proposal?: Reply<Proposal | null>): void {
    if (citance) this.work.moveTo(citance);
    const { topic, paper, current } = this.work;
    this.nudge = '';
    this.#arrivedAt = this.around.now();
    this.#justFinished = false;
    const about = current && this.proposes ? { topic, citance: current.citance.id } : null;
    this.onShow.show(about, proposal);
    this.shortlist.show(about);

    const spans = this.draft?.spans ?? [];
    const [picked] = sentencesOf(paper, spans);
    if (picked !== undefined) this.onShow.followPicks(spans);
    const best = (): number | undefined => picked ?? this.onShow.proposal?.candidates[0]?.sentence;
    this.pointAt(best() ?? this.cursor.sentence);
    const { cursor } = this;
    if (best() === undefined) {
      void this.onShow.settled().then(() => this.cursor === cursor && this.pointAt(best() ?? cursor.sentence));
    }
  }

  /** Reads the topic again. The proposal stays, unless the citance or the paper that it was made for has changed. */
  async refresh(): Promise<void> {
    const { work } = this;
    const shown = (): string =>
      [work.paper.id, work.current?.citance.id, work.current?.citance.text, this.proposes].join();
    const before = shown();
    await work.reload();
    if (shown() !== before) this.arrive();
  }

  pointAt(sentence: number, centre = true): void {
    this.cursor = { sentence: Math.max(0, Math.min(sentence, this.work.paper.sentences.length - 1)), centre };
    this.shortlist.follow(this.cursor.sentence);
  }

  edit(change: (draft: Draft) => Draft): void {
    const { work, draft } = this;
    if (!work.current || !draft) return;
    const next = change(draft);
    work.setDraft(work.current, next);
    forgetUndone(this.around);
    this.nudge = '';
    if (next.spans !== draft.spans) this.onShow.followPicks(next.spans, next.kind === 'no-match');
  }

  step(direction: 1 | -1): void {
    const [next] = beyond(this.work, direction, this.filter, this.#scheme);
    if (next) this.arrive(next.citance.id);
  }

  #stands(item: QueueItem): boolean {
    return isSettled(item.own, this.around.settings()) && !this.work.hasDraft(item);
  }

  /** Sends for all that Enter, if it were pressed now, would show next. It gives null if Enter would not move on. */
  prepareNext(): { citance: string; proposal?: Reply<Proposal | null>; ready: Promise<unknown> } | null {
    const { topic, current } = this.work;
    const next = nextAfterSaving(this.work, this.filter, this.#scheme);
    if (!current || !next) return null;
    const answer = this.#stands(current)
      ? undefined
      : completeAnswer(this.work.draftFor(current), this.onShow.facet, this.#scheme);
    if (answer === null) return null;
    const citance = next.citance.id;
    const assuming = answer && { citance: current.citance.id, parents: current.own.heads, answer };
    const assisted = this.#mode === 'assisted';
    const proposal = assisted ? this.ahead.proposalFor({ topic, citance, assuming }) : undefined;
    return { citance, proposal, ready: Promise.all([proposal?.settled, this.work.contextOf(next.citance).settled]) };
  }

  async saveAndAdvance(): Promise<void> {
    const item = this.work.current;
    if (!item) return;
    const stands = this.#stands(item);
    const reveals = this.#mode === 'reveal' && !item.own.judgement;
    // Only a draft that lacks its facet needs the model's word.
    if (!stands && !completeAnswer(this.work.draftFor(item), null, this.#scheme)) await this.onShow.settled();
    const judgement = stands ? null : this.#judgementOn(item);
    if (!stands && !judgement) return;

    const next = this.prepareNext();
    // A moment's wait for the proposal and the context lets the screen be drawn once, so that nothing flickers.
    const ready = withinPatience(next?.ready);
    const id = judgement && (await this.saver.write(item, judgement));
    if (judgement && !id) return;
    await ready;

    if (id) this.work.showSaved(item, id, judgement);
    if (reveals) this.arrive();
    else if (next) this.arrive(next.citance, next.proposal);
    else this.#justFinished = true;
  }

  /** What Enter would save. Null, and a nudge, while the draft makes no answer. */
  async answerNow(): Promise<Answer | null> {
    await this.onShow.settled();
    return (this.work.current && this.#judgementOn(this.work.current))?.answer ?? null;
  }

  /** Gives the answer on the screen to these citances too, in one step. */
  async saveAlong(along: string[]): Promise<void> {
    const { work } = this;
    const others = work.items.filter(({ citance, own }) => along.includes(citance.id) && !own.judgement);
    if (others.length === 0) return this.saveAndAdvance();
    await this.onShow.settled();
    const item = work.current!;
    const whole = this.#judgementOn(item);
    if (!whole) return;
    const own = this.#stands(item) ? [] : [item];
    const seconds = Math.round((10 * whole.seconds!) / (own.length + others.length)) / 10;
    const judgement: Judgement = { ...whole, reuse: 'grouped', seconds };
    const answers = [
      ...own.map((item) => ({ item, judgement })),
      ...others.map((item) => ({ item, judgement: judgementAlong(judgement, this.#shown) })),
    ];
    const written = await this.saver.writeGroup(item, answers);
    if (!written) return;
    for (const { item, id, judgement } of written) work.showSaved(item, id, judgement);
    const next = nextAfterSaving(work, 'To do', this.#scheme);
    if (next) this.arrive(next.citance.id);
    else this.#justFinished = true;
  }

  get #shown(): Shown | 'blind' {
    const shown = this.onShow.shown(this.work.paper);
    return shown === 'blind' ? shown : { ...shown, ...this.shortlist.looked };
  }

  async withdraw(): Promise<void> {
    const item = this.work.current;
    const id = item?.own.judgement && (await this.saver.write(item, null));
    if (id) this.work.showSaved(item, id, null);
  }

  /** Null, and a nudge, while the draft makes no answer. */
  #judgementOn(item: QueueItem): Judgement | null {
    const draft = this.work.draftFor(item);
    const answer = completeAnswer(draft, this.onShow.facet, this.#scheme);
    this.nudge = whatIsMissing(draft, this.onShow.facet, this.#scheme, !!this.onShow.proposal) ?? '';
    return (
      answer &&
      judgementFrom(answer, draft, {
        mode: this.#mode,
        earlier: item.own.judgement,
        shown: this.#shown,
        stayedMs: this.around.now() - this.#arrivedAt,
      })
    );
  }

  /** A save of the draft that failed goes with it. */
  discardDraft(item: QueueItem): void {
    this.saver.forget(item);
    this.work.setDraft(item, null);
    this.arrive();
  }
}
