import type { FileCard, TopicPlan } from '../../app/api/papers.ts';
import type { ChosenPath } from '../../app/api/request.ts';
import { runJob } from '../shared/activity.svelte.ts';
import { call } from '../shared/api.svelte.ts';

export type Choice = Omit<TopicPlan['files'][number], 'file'>;

const UNTOUCHED: Choice = { added: [], dropped: [] };

/** The files of a topic that is being made, and what the annotator has corrected. Nothing here is saved yet. */
export class Draft {
  cards = $state.raw<FileCard[]>([]);
  /** The topic that the papers will join, or null for a new one. */
  extending = $state<string | null>(null);
  reading = $state(0);
  typedId = $state<string | null>(null);
  typed = $state<TopicPlan['typed']>({});
  #guessed = $state<string | null>(null);
  #picked = $state<string | null>(null);
  #choices = $state.raw<Record<string, Choice>>({});

  readonly papers = $derived(this.cards.filter(({ kind }) => kind === 'paper'));
  readonly reference = $derived.by(() => {
    if (this.extending !== null) return undefined;
    const paperAt = (path: string | null): FileCard | undefined => this.papers.find(({ file }) => file === path);
    return paperAt(this.#picked) ?? paperAt(this.#guessed) ?? this.papers[0];
  });
  readonly id = $derived(this.extending ?? this.typedId ?? this.reference?.work ?? '');
  /** Null until there is a reference paper. */
  readonly plan = $derived.by((): TopicPlan | null => {
    if (this.extending === null && !this.reference) return null;
    const others = this.cards.filter((card) => card.kind !== 'unusable' && card !== this.reference);
    return {
      topic: this.id,
      reference: this.reference?.file ?? null,
      typed: { ...this.typed },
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
      // Corrections belong to the paper that they were typed for.
      if (this.typedId !== null || Object.keys(this.typed).length > 0) this.#picked = this.reference?.file ?? null;
      this.cards = cards;
      this.#guessed = await call('papers.mostCited', { files });
    } finally {
      this.reading--;
    }
  }

  remove(file: string): void {
    if (file === this.reference?.file) this.pickReference(null);
    this.cards = this.cards.filter((card) => card.file !== file);
  }

  pickReference(file: string | null): void {
    this.#picked = file;
    this.typedId = null;
    this.typed = {};
    this.#choices = {};
  }

  extend(topic: string | null): void {
    this.extending = topic;
    this.pickReference(null);
  }

  choiceFor(file: string): Choice {
    return this.#choices[file] ?? UNTOUCHED;
  }

  pointTo(file: string, entry: number): void {
    this.#choices = { ...this.#choices, [file]: { ...this.choiceFor(file), entry } };
  }

  mark(file: string, sid: number, isCitance: boolean): void {
    const choice = this.choiceFor(file);
    const listed = (sids: number[], wanted: boolean): number[] => [
      ...sids.filter((other) => other !== sid),
      ...(wanted ? [sid] : []),
    ];
    const marks = { added: listed(choice.added, isCitance), dropped: listed(choice.dropped, !isCitance) };
    this.#choices = { ...this.#choices, [file]: { ...choice, ...marks } };
  }
}
