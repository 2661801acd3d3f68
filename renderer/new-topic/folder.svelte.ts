import type { FolderCiter, FolderPaper, FolderPlan, FolderReview } from '../../app/api/papers.ts';
import { runJob } from '../shared/activity.svelte.ts';

type Typed = Omit<FolderPlan['typed'][number], 'id'>;
type Dropped = FolderPlan['dropped'][number];

const sameSentence = (a: Dropped, b: Dropped): boolean =>
  a.topic === b.topic && a.citing === b.citing && a.sid === b.sid;

/** Who cites whom among the files that were read, and what the annotator has ticked and corrected. */
export class Folder {
  review = $state.raw<FolderReview | null>(null);
  linking = $state(0);
  #files: string[] = [];
  #typed: FolderPlan['typed'] = [];
  #dropped = $state.raw<Dropped[]>([]);
  #unticked = $state.raw<string[]>([]);
  #round = 0;

  readonly papers = $derived(this.review?.papers ?? []);
  readonly cited = $derived(this.papers.filter(({ citedBy }) => citedBy.length > 0));
  readonly ticked = $derived(this.cited.filter(({ id }) => !this.#unticked.includes(id)));

  get plan(): FolderPlan & { topics: string[] } {
    return { files: this.#files, typed: this.#typed, dropped: this.#dropped, topics: this.ticked.map(({ id }) => id) };
  }

  async link(files = this.#files): Promise<void> {
    this.#files = files;
    const round = ++this.#round;
    this.linking++;
    // Dropped sentences stay in the review, so that they can be ticked again.
    const plan = { files, typed: this.#typed, dropped: [] };
    const review = files.length === 0 ? null : await runJob('Linking the papers', 'papers.reviewFolder', plan);
    this.linking--;
    if (round === this.#round && review !== undefined) this.review = review;
  }

  type(id: string, details: Typed): Promise<void> {
    const earlier = this.#typed.find((one) => one.id === id);
    this.#typed = [...this.#typed.filter((one) => one !== earlier), { ...earlier, ...details, id }];
    return this.link();
  }

  tick(ids: readonly string[], isTicked: boolean): void {
    this.#unticked = [...this.#unticked.filter((id) => !ids.includes(id)), ...(isTicked ? [] : ids)];
  }

  isDropped(sentence: Dropped): boolean {
    return this.#dropped.some((other) => sameSentence(other, sentence));
  }

  mark(sentence: Dropped, isCitance: boolean): void {
    this.#dropped = [
      ...this.#dropped.filter((other) => !sameSentence(other, sentence)),
      ...(isCitance ? [] : [sentence]),
    ];
  }

  /** Those that would be added to a paper's topic. */
  newCitances({ id: topic, citedBy }: FolderPaper): FolderCiter['citances'] {
    return citedBy.flatMap(({ id: citing, citances }) =>
      citances.filter(({ isNew, sids }) => isNew && !sids.some((sid) => this.isDropped({ topic, citing, sid }))),
    );
  }

  clear(): void {
    this.#round++;
    this.review = null;
    this.#files = [];
    this.#typed = [];
    this.#dropped = [];
    this.#unticked = [];
  }
}
