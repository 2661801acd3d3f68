import type { Proposal } from '../../app/api/proposals.ts';
import type { Shown } from '../../app/model/answer.ts';
import type { Facet } from '../../app/model/facets.ts';
import type { Paper, Span } from '../../app/model/paper.ts';
import { failureOf } from '../../app/model/refusal.ts';
import { call } from '../shared/api.svelte.ts';

/**
 * What the model suggests for the citance on the screen. The proposal is fetched once on arrival, so that the list
 * does not move under the annotator's eyes; only the facet follows the picks.
 */
export class Hints {
  proposal = $state.raw<Proposal | null>(null);
  facet = $state<Facet | null>(null);
  /** Why there is no proposal. Annotating goes on without one. */
  failure = $state<string | null>(null);
  #about: { topic: string; citance: string } | null = null;
  #fetching: Promise<void> = Promise.resolve();
  #facetFetching: Promise<void> = Promise.resolve();

  /** Null withholds all hints. `asked` is the proposal, if it was sent for already. */
  show(about: { topic: string; citance: string } | null, asked?: Promise<Proposal | null>): void {
    this.#about = about;
    this.proposal = this.facet = this.failure = null;
    if (!about) return;
    this.#fetching = (asked ?? call('proposals.forCitance', about)).then(
      (proposal) => {
        if (this.#about !== about) return;
        this.proposal = proposal;
        this.facet ??= proposal?.facet ?? null;
      },
      (error: unknown) => void (this.#about === about && (this.failure = failureOf(error).message)),
    );
  }

  followPicks(spans: Span[]): void {
    const about = this.#about;
    if (!about) return;
    const asked =
      spans.length > 0 ? call('proposals.facet', { ...about, spans }) : this.#fetching.then(() => this.proposal?.facet);
    const fetching = asked
      .catch(() => null) // The annotator then chooses the facet unaided; `failure` has the reason.
      .then(
        (facet) => void (this.#about === about && this.#facetFetching === fetching && (this.facet = facet ?? null)),
      );
    this.#facetFetching = fetching;
  }

  /** Resolves when what was asked for has arrived, so that a quick key acts on this citance's proposal. */
  async settled(): Promise<void> {
    await Promise.all([this.#fetching, this.#facetFetching]);
  }

  /** The record of what was on the screen. */
  shown(paper: Paper): Shown | 'blind' {
    if (!this.proposal) return 'blind';
    const { method, model, candidates, proposed } = this.proposal;
    const sids = (indexes: number[]): number[] => indexes.flatMap((index) => paper.sentences[index]?.sid ?? []);
    const listed = sids(candidates.map(({ sentence }) => sentence));
    return { method, model, candidates: listed, proposed: sids(proposed), facet: this.facet };
  }
}
