import type { CitedPaper, FileCard, TopicPlan } from '../../app/api/papers.ts';
import type { ChosenPath } from '../../app/api/request.ts';
import { runJob } from '../shared/activity.svelte.ts';
import { call } from '../shared/api.svelte.ts';
import { session } from '../shared/session.svelte.ts';
import { Folder } from './folder.svelte.ts';

export type Choice = Omit<TopicPlan['files'][number], 'file'>;

/** What a person has corrected for one reference paper. */
interface Corrections {
  id?: string;
  typed: TopicPlan['typed'];
  choices: Record<string, Choice>;
}

export const VIEWS = ['All papers', 'One topic'] as const;
type View = (typeof VIEWS)[number];

/** A few papers that cite nothing here may have been misread. With more, this is no one paper's folder. */
const MAX_UNLINKED = 2;
const UNTOUCHED: Choice = { added: [], dropped: [] };
const NO_GUESS: CitedPaper = { file: null, topic: null };

/** The files of the topics that are being made, and what the annotator has corrected. Nothing here is saved yet. */
export class Draft {
  cards = $state.raw<FileCard[]>([]);
  reading = $state(0);
  readonly folder = new Folder();
  #view = $state<View | null>(null);
  #guessed = $state.raw(NO_GUESS);
  /** What a person chose, which overrules the guess. */
  #picked = $state.raw<Partial<CitedPaper>>({});
  /** By reference paper, so that a look at another one loses none. */
  #corrections = $state.raw<Record<string, Corrections>>({});

  readonly papers = $derived(this.cards.filter(({ kind }) => kind === 'paper'));
  /** What a person chose, or else what suits the files. */
  readonly view = $derived.by((): View => {
    const { papers, cited } = this.folder;
    const isOneTopic = cited.length <= 1 && papers.length - 1 - (cited[0]?.citedBy.length ?? 0) <= MAX_UNLINKED;
    const isAimed = this.#picked.topic !== undefined || this.cards.some(({ kind }) => kind === 'list');
    return this.#view ?? (isOneTopic || isAimed ? 'One topic' : 'All papers');
  });
  /** The topic that the papers will join, or null for a new one. */
  readonly extending = $derived(this.#picked.topic === undefined ? this.#guessed.topic : this.#picked.topic);
  readonly reference = $derived.by(() => {
    if (this.extending !== null) return undefined;
    const paperAt = (path?: string | null): FileCard | undefined => this.papers.find(({ file }) => file === path);
    return paperAt(this.#picked.file) ?? paperAt(this.#guessed.file) ?? this.papers[0];
  });
  readonly #target = $derived(JSON.stringify([this.extending, this.reference?.file]));
  readonly #current = $derived<Corrections>(this.#corrections[this.#target] ?? { typed: {}, choices: {} });
  readonly typed = $derived(this.#current.typed);
  readonly id = $derived(this.extending ?? this.#current.id ?? this.reference?.work ?? '');
  /** Null until there is a reference paper. */
  readonly plan = $derived.by((): TopicPlan | null => {
    if (this.extending === null && !this.reference) return null;
    const others = this.cards.filter(
      (card) => (card.kind === 'paper' || card.kind === 'list') && card !== this.reference,
    );
    return {
      topic: this.id,
      reference: this.reference?.file ?? null,
      typed: this.typed,
      files: others.map(({ file }) => ({ file, ...this.choiceFor(file) })),
    };
  });

  async add(paths: ChosenPath[]): Promise<void> {
    if (paths.length === 0) return;
    this.reading++;
    try {
      const read = (await runJob('Reading papers', 'papers.read', { paths })) ?? [];
      const cards = [...new Map([...this.cards, ...read].map((card) => [card.file, card])).values()];
      const files = cards.filter(({ kind }) => kind === 'paper').map(({ file }) => file);
      const cited = await call('papers.cited', { files });
      await this.folder.link(files);
      // A list alone can only be meant for a topic that is there.
      const isList = files.length === 0 && cards.some(({ kind }) => kind === 'list');
      this.#guessed = isList ? { file: null, topic: session.place.topic ?? null } : cited;
      this.cards = cards;
    } finally {
      this.reading--;
    }
  }

  remove(...files: string[]): void {
    this.#view = this.view;
    this.cards = this.cards.filter(({ file }) => !files.includes(file));
    void this.folder.link(this.papers.map(({ file }) => file));
  }

  show(view: View): void {
    this.#view = view;
  }

  clear(): void {
    this.cards = [];
    this.folder.clear();
    this.#view = null;
    this.#guessed = NO_GUESS;
    this.#picked = {};
    this.#corrections = {};
  }

  pickReference(file: string | null): void {
    this.#picked = { file, topic: null };
  }

  extend(topic: string | null): void {
    this.#picked = { ...this.#picked, topic };
  }

  /** A correction also settles the reference paper, so that papers which are added later cannot change it. */
  #correct(change: Partial<Corrections>): void {
    this.#picked = { file: this.reference?.file ?? this.#picked.file, topic: this.extending };
    this.#corrections = { ...this.#corrections, [this.#target]: { ...this.#current, ...change } };
  }

  typeId(id: string): void {
    this.#correct({ id });
  }

  type(details: TopicPlan['typed']): void {
    this.#correct({ typed: { ...this.typed, ...details } });
  }

  choiceFor(file: string): Choice {
    return this.#current.choices[file] ?? UNTOUCHED;
  }

  #choose(file: string, change: Partial<Choice>): void {
    this.#correct({ choices: { ...this.#current.choices, [file]: { ...this.choiceFor(file), ...change } } });
  }

  pointTo(file: string, entry: number): void {
    this.#choose(file, { entry });
  }

  mark(file: string, sid: number, isCitance: boolean): void {
    const { added, dropped } = this.choiceFor(file);
    const listed = (sids: number[], wanted: boolean): number[] => [
      ...sids.filter((other) => other !== sid),
      ...(wanted ? [sid] : []),
    ];
    this.#choose(file, { added: listed(added, isCitance), dropped: listed(dropped, !isCitance) });
  }
}

/** It outlives its screen, and ends with the project or the annotator. */
export const draft = new Draft();
$effect.root(() => {
  $effect(() => {
    void session.key;
    return () => draft.clear();
  });
});
