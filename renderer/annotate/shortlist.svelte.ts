import type { RankedList } from '../../app/api/proposals.ts';
import type { Shown } from '../../app/model/answer.ts';
import { CANDIDATES, type Listed } from '../../app/model/candidate.ts';
import type { Surroundings } from '../shared/surroundings.ts';
import type { ProposalOnShow } from './proposal-on-show.svelte.ts';

/** A ranking is sent for to this depth at least, and to twice the place that is wanted. */
const LEAST_DEPTH = 30;

/**
 * The ranked sentences that the annotator goes through, five at a time: the proposal's candidates and what follows them,
 * or the ranking for some words. What has been listed keeps its place, even if the model changes meanwhile.
 */
export class Shortlist {
  /** What stands in Find. */
  words = $state('');
  /** The sentence in focus, as a place in the list. Its five are on the screen. */
  place = $state(0);
  readonly #around: Surroundings;
  readonly #onShow: ProposalOnShow;
  readonly #pointAt: (sentence: number) => void;
  #about = $state.raw<{ topic: string; citance: string } | null>(null);
  #deeper = $state.raw<RankedList | null>(null);
  #found = $state.raw<(RankedList & { words: string }) | null>(null);
  #searching: Promise<void> = Promise.resolve();
  #placeBeforeSearch = 0;
  #depth = 0;
  #searched = false;

  readonly all: Listed[] = $derived.by(() => {
    if (this.#found) return this.#found.listed;
    const first = this.#onShow.proposal?.candidates ?? [];
    const isNew = ({ sentence }: Listed): boolean => !first.some((one) => one.sentence === sentence);
    return [...first, ...(this.#deeper?.listed.filter(isNew) ?? [])];
  });
  readonly start = $derived(this.place - (this.place % CANDIDATES));
  readonly page = $derived(this.all.slice(this.start, this.start + CANDIDATES));

  constructor(around: Surroundings, onShow: ProposalOnShow, pointAt: (sentence: number) => void) {
    this.#around = around;
    this.#onShow = onShow;
    this.#pointAt = pointAt;
  }

  /** Whether a search ranks. Without a model's help it only finds letters. */
  get ranks(): boolean {
    return !!this.#about && !this.#onShow.failure;
  }

  /** The words that the list is ranked for, if it is not for the citance. */
  get rankedFor(): string | null {
    return this.#found?.words ?? null;
  }

  /** How long the list is, as far as that is known. */
  get total(): number {
    return (this.#found ?? this.#deeper)?.total ?? this.#onShow.proposal?.ranked.length ?? 0;
  }

  /** For the strip beside the paper, best first. */
  get shaded(): number[] {
    return this.#found?.listed.map(({ sentence }) => sentence) ?? this.#onShow.proposal?.ranked ?? [];
  }

  /** For the answer's record. */
  get looked(): Pick<Shown, 'depth' | 'searched'> {
    const depth = Math.max(this.#depth, this.#onShow.proposal?.candidates.length ?? 0);
    return { depth, searched: this.#searched || undefined };
  }

  /** Starts afresh. Null withholds all ranking. A plain search stays, since it hides nothing. */
  show(about: { topic: string; citance: string } | null): void {
    if (about || this.#about) this.words = '';
    this.#about = about;
    this.#deeper = this.#found = null;
    this.place = this.#placeBeforeSearch = this.#depth = 0;
    this.#searched = false;
  }

  /** The focus follows the cursor to any of the five. */
  follow(sentence: number): void {
    const at = this.page.findIndex((one) => one.sentence === sentence);
    if (at >= 0) this.place = this.start + at;
  }

  /** Resolves when the list is that for what has been typed, so that a quick key acts on it. */
  async settled(): Promise<void> {
    await Promise.all([this.#onShow.settled(), this.#searching]);
  }

  async step(by: 1 | -1): Promise<void> {
    await this.settled();
    await this.#goTo(this.place + by);
  }

  async turn(by: 1 | -1): Promise<void> {
    await this.settled();
    await this.#goTo(this.start + by * CANDIDATES);
  }

  /** Back to the proposal's own five. */
  rewind(): void {
    if (this.ranks) this.search('');
    this.place = 0;
  }

  search(words: string): void {
    this.words = words;
    if (words.trim() && this.ranks) {
      // One request at a time, so that quick typing leaves no queue.
      this.#searching = this.#searching.then(() => this.#rankFor(words)).catch(this.#around.reportError);
    } else if (this.#found) {
      this.#found = null;
      this.place = this.#placeBeforeSearch;
    }
  }

  async #rankFor(words: string): Promise<void> {
    const about = this.#about;
    const isWanted = (): boolean => this.#about === about && this.words === words;
    if (!about || !isWanted()) return;
    const found = await this.#around.call('proposals.ranking', { ...about, words, depth: LEAST_DEPTH });
    if (!found || !isWanted()) return;
    if (!this.#found) this.#placeBeforeSearch = this.place;
    this.#found = { ...found, words };
    this.#searched = true;
    this.place = 0;
    if (found.listed[0]) this.#pointAt(found.listed[0].sentence);
  }

  async #goTo(place: number): Promise<void> {
    const [about, found] = [this.#about, this.#found];
    if (!about || place < 0) return;
    if (place >= this.all.length && this.all.length < this.total) {
      const depth = Math.max(LEAST_DEPTH, 2 * place);
      const more = await this.#around.call('proposals.ranking', { ...about, words: found?.words, depth });
      if (!more || this.#about !== about || this.#found !== found) return;
      const known = new Set(this.all.map(({ sentence }) => sentence));
      const added = more.listed.filter(({ sentence }) => !known.has(sentence));
      const listed = [...this.all, ...added].slice(0, depth);
      if (found) this.#found = { ...found, listed };
      else this.#deeper = { ...more, listed };
    }
    const wanted = this.all[place];
    if (!wanted) return;
    this.place = place;
    if (!found) this.#depth = Math.max(this.#depth, this.start + this.page.length);
    this.#pointAt(wanted.sentence);
  }
}
