import { untrack } from 'svelte';
import type { CitingContext, OwnAnswer, QueueItem } from '../../app/api/annotate.ts';
import type { Judgement } from '../../app/model/answer.ts';
import type { Citance } from '../../app/model/citance.ts';
import type { Paper } from '../../app/model/paper.ts';
import { draftOf, sameDraft, type Draft } from '../shared/draft.ts';
import type { Surroundings } from '../shared/surroundings.ts';
import { isAnswered } from './judging.ts';
import { Reply } from './reply.svelte.ts';
import type { DiscardedDraft } from './undone.ts';

/** Drafts and the place are written to the preferences this long after the last change. */
const REMEMBER_AFTER_MS = 400;

interface Kept {
  citance: string | null;
  drafts: Record<string, Draft>;
}

const keyOf = (topic: string): string => `topic ${topic}`;

/** In the queue, each group stands together where its first citance was. */
async function read({ call }: Surroundings, topic: string): Promise<[Paper, QueueItem[]]> {
  const [paper, items] = await Promise.all([call('annotate.paper', { topic }), call('annotate.queue', { topic })]);
  return [paper, [...Map.groupBy(items, (item) => item.group ?? item).values()].flat()];
}

export function isFlagged({ judgement, rivals, doubtful }: OwnAnswer): boolean {
  return !!judgement?.unsure || rivals.length > 0 || doubtful;
}

/** One topic as the annotator has it: the paper, the queue, the saved answers and the drafts. */
export class TopicWork {
  readonly around: Surroundings;
  readonly topic: string;
  paper: Paper;
  items: QueueItem[];
  /** Unsaved picks by citance. A draft goes only once its answer is on disk. */
  drafts: Kept['drafts'];
  #citance: Kept['citance'];
  readonly #contexts = new Map<string, { citance: Citance; reply: Reply<CitingContext | null> }>();
  #saves = 0;
  #remembering: ReturnType<typeof setTimeout> | undefined;

  private constructor(around: Surroundings, topic: string, [paper, items]: [Paper, QueueItem[]]) {
    const kept = around.recalled<Kept>(keyOf(topic));
    this.around = around;
    this.topic = topic;
    this.paper = $state.raw(paper);
    this.items = $state.raw(items);
    this.drafts = $state.raw(kept?.drafts ?? {});
    this.#citance = $state(
      kept?.citance ?? items.find(({ own }) => !isAnswered(own, around.settings().scheme))?.citance.id ?? null,
    );
  }

  static async open(around: Surroundings, topic: string): Promise<TopicWork> {
    return new TopicWork(around, topic, await read(around, topic));
  }

  /** Null only in a topic without citances. */
  get current(): QueueItem | null {
    return this.items.find(({ citance }) => citance.id === this.#citance) ?? this.items[0] ?? null;
  }

  get isFinished(): boolean {
    const { scheme } = this.around.settings();
    return this.items.length > 0 && this.items.every(({ own }) => isAnswered(own, scheme));
  }

  /** Where work goes on: the current citance, unless it is answered and another is not. */
  get firstOpen(): string | undefined {
    const { scheme } = this.around.settings();
    return [this.current, ...this.items].find((item) => item && !isAnswered(item.own, scheme))?.citance.id;
  }

  /** It can be sent for before its citance is shown. After a reload, the earlier one stands until the new one has come. */
  contextOf(citance: Citance): Reply<CitingContext | null> {
    const known = this.#contexts.get(citance.id);
    if (known?.citance === citance) return known.reply;
    const reply = new Reply(
      this.around.call('annotate.context', { topic: this.topic, citance: citance.id }),
      untrack(() => known?.reply.value),
    );
    this.#contexts.set(citance.id, { citance, reply });
    return reply;
  }

  draftFor({ citance, own }: QueueItem): Draft {
    const draft = this.drafts[citance.id];
    return draft?.paper === this.paper.id ? draft : draftOf(own.judgement, this.paper);
  }

  hasDraft({ citance }: QueueItem): boolean {
    return this.drafts[citance.id]?.paper === this.paper.id;
  }

  moveTo(citance: string): void {
    this.#citance = citance;
    this.#rememberSoon();
  }

  /** Null discards the draft. */
  setDraft({ citance, own }: QueueItem, draft: Draft | null): void {
    const { [citance.id]: _, ...others } = this.drafts;
    const differs = draft && !sameDraft(draft, draftOf(own.judgement, this.paper));
    this.drafts = differs ? { ...others, [citance.id]: draft } : others;
    this.#rememberSoon();
  }

  /** Puts a draft back, in this topic or another. */
  restoreDraft({ topic, citance, draft }: DiscardedDraft): void {
    if (topic === this.topic) this.drafts = { ...this.drafts, [citance]: draft };
    const drafts =
      topic === this.topic ? this.drafts : { ...this.around.recalled<Kept>(keyOf(topic))?.drafts, [citance]: draft };
    this.around.remember(keyOf(topic), { citance, drafts } satisfies Kept);
  }

  /** Resolves once the answer is on disk. A retry passes the same `id`, in case the first try did arrive. */
  async write({ citance, own }: QueueItem, id: string, judgement: Judgement | null): Promise<void> {
    this.#saves++;
    await this.around.call('annotate.save', {
      id,
      topic: this.topic,
      citance: citance.id,
      parents: own.heads,
      judgement,
    });
  }

  /** Likewise for citances that are answered together. */
  async writeGroup(answers: { item: QueueItem; id: string; judgement: Judgement }[]): Promise<void> {
    this.#saves++;
    await this.around.call('annotate.saveGroup', {
      topic: this.topic,
      answers: answers.map(({ item, ...rest }) => ({ ...rest, citance: item.citance.id, parents: item.own.heads })),
    });
  }

  /** Shows an answer as saved, once it has been written. */
  showSaved(item: QueueItem, id: string, judgement: Judgement | null): void {
    const own = { heads: [id], judgement, rivals: [], doubtful: false };
    this.items = this.items.map((other) => (other.citance.id === item.citance.id ? { ...other, own } : other));
    this.setDraft(item, null);
  }

  async reload(): Promise<void> {
    const saves = this.#saves;
    const [paper, items] = await read(this.around, this.topic);
    if (saves !== this.#saves) return this.reload(); // This reply is older than an answer on the screen.
    if (paper.id !== this.paper.id) this.paper = paper;
    this.#citance = this.#nearestAmong(items);
    this.items = items;
  }

  /** The current citance or, if it has gone, the next that remains, or else the one before. */
  #nearestAmong(items: QueueItem[]): string | null {
    const remaining = new Set(items.map(({ citance }) => citance.id));
    const ids = this.items.map(({ citance }) => citance.id);
    const place = Math.max(0, ids.indexOf(this.#citance ?? ''));
    return [...ids.slice(place), ...ids.slice(0, place).reverse()].find((id) => remaining.has(id)) ?? null;
  }

  #rememberSoon(): void {
    clearTimeout(this.#remembering);
    this.#remembering = setTimeout(() => this.rememberNow(), REMEMBER_AFTER_MS);
  }

  rememberNow(): void {
    clearTimeout(this.#remembering);
    this.around.remember(keyOf(this.topic), { citance: this.#citance, drafts: this.drafts } satisfies Kept);
  }
}
