import type { Proposal, ProposedFacets } from '../../app/api/proposals.ts';
import type { Shown } from '../../app/model/answer.ts';
import { OUTSIDE } from '../../app/model/outside-run.ts';
import type { Paper, Span } from '../../app/model/paper.ts';
import { tidyChoices, type Choices } from '../../app/model/questions.ts';
import type { Surroundings } from '../shared/surroundings.ts';
import { Reply } from './reply.svelte.ts';

/**
 * What the model proposes for the citance on the screen. The proposal is fetched once on arrival, so that the list
 * does not move under the annotator's eyes; only the facet follows the picks.
 */
export class ProposalOnShow {
  readonly #call: Surroundings['call'];
  readonly #settings: Surroundings['settings'];
  #about: { topic: string; citance: string } | null = null;
  #proposal = $state.raw<Reply<Proposal | null>>();
  /** The facet for the picks: the latest that was asked for, and the latest that has come. */
  #facetAsked: Reply<ProposedFacets | null> | undefined;
  #facetOfPicks = $state.raw<ProposedFacets | null>();
  #choicesOfPicks = $state.raw<Reply<Choices>>();

  /** For the project's questions. Unlike the facet, Enter does not confirm them. */
  readonly choices = $derived.by(() => {
    const { method, questions } = this.proposal ?? {};
    if (!this.#choicesOfPicks) return questions;
    return { ...this.#choicesOfPicks.value, ...(method === OUTSIDE && questions) };
  });
  readonly proposal = $derived(this.#proposal?.value ?? null);
  /** Why there is no proposal. Annotating goes on without one. */
  readonly failure = $derived(this.#proposal?.failure ?? null);
  readonly #facets = $derived(this.#facetOfPicks === undefined ? this.proposal : this.#facetOfPicks);
  readonly facet = $derived(this.#facets?.facet ?? null);
  readonly runnerUp = $derived(this.#facets?.runnerUp ?? null);

  constructor({ call, settings }: Surroundings) {
    this.#settings = settings;
    this.#call = call;
  }

  /** Null withholds it. `asked` is the proposal, if it was sent for already. */
  show(about: { topic: string; citance: string } | null, asked?: Reply<Proposal | null>): void {
    this.#about = about;
    this.#proposal = about ? (asked ?? new Reply(this.#call('proposals.forCitance', about))) : undefined;
    this.followPicks([]);
  }

  followPicks(spans: Span[], noMatch = false): void {
    const about = this.#settings().scheme.questions && (spans.length > 0 || noMatch) ? this.#about : null;
    this.#choicesOfPicks = about
      ? new Reply(this.#call('proposals.choices', { ...about, spans }), this.choices)
      : undefined;
    if (!this.#about || spans.length === 0) return void (this.#facetAsked = this.#facetOfPicks = undefined);
    const asked = (this.#facetAsked = new Reply(this.#call('proposals.facet', { ...this.#about, spans })));
    // If it fails the annotator chooses the facet unaided, and `failure` has the reason.
    void asked.settled.then(() => this.#facetAsked === asked && (this.#facetOfPicks = asked.value ?? null));
  }

  /** Resolves when what was asked for has arrived, so that a quick key acts on this citance's proposal. */
  async settled(): Promise<void> {
    await Promise.all([this.#proposal?.settled, this.#facetAsked?.settled]);
  }

  /** The record of what was on the screen. */
  shown(paper: Paper): Shown | 'blind' {
    if (!this.proposal) return 'blind';
    const { method, model, candidates, proposed, starter } = this.proposal;
    const sids = (indexes: number[]): number[] => indexes.flatMap((index) => paper.sentences[index]?.sid ?? []);
    const listed = sids(candidates.map(({ sentence }) => sentence));
    return {
      method,
      model,
      candidates: listed,
      proposed: sids(proposed),
      facet: this.facet,
      questions: tidyChoices(this.choices),
      starter: starter && { candidates: sids(starter.candidates), facet: this.#facets?.starter?.facet ?? null },
    };
  }
}
