import type { TopicPlan } from '../../../app/api/papers.ts';
import { sentencesOfArticle } from '../../../app/formats/articles/article.ts';
import type { FoundCitance } from '../../../app/formats/citations/citances.ts';
import { lettersAndDigits } from '../../../app/model/citance.ts';
import { contentId } from '../../../app/model/identity.ts';
import type { Paper } from '../../../app/model/paper.ts';
import type { Store } from '../../store/store.ts';
import type { PaperFile } from './files.ts';

/** The sentences that a person has said are no citances of a paper. They stay out when their paper is added again. */
export class Unticked {
  readonly #store: Store;
  readonly #key: string;
  readonly #digests: Set<string>;

  constructor(store: Store, cited: Paper) {
    this.#store = store;
    this.#key = `unticked:${contentId(cited.text)}`;
    this.#digests = new Set(store.local<string[]>(this.#key));
  }

  /** What was found, less what a person dropped now or before, and with the sentences that they added. */
  chosen(
    file: Pick<PaperFile & TopicPlan['files'][number], 'work' | 'article' | 'added' | 'dropped'>,
    found: readonly FoundCitance[],
  ): FoundCitance[] {
    const { work, article, added, dropped } = file;
    const marked = sentencesOfArticle(article).flatMap(({ sid, text }) =>
      sid !== null && added.includes(sid) && !found.some(({ sids }) => sids[0] === sid)
        ? { sids: [sid], text, marker: '' }
        : [],
    );
    const kept = [...found, ...marked].filter(({ sids, text }) => {
      const digest = contentId([work, lettersAndDigits(text)]);
      if (sids.some((sid) => dropped.includes(sid))) this.#digests.add(digest);
      else if (sids.some((sid) => added.includes(sid))) this.#digests.delete(digest);
      return !this.#digests.has(digest);
    });
    return kept.sort((a, b) => (a.sids[0] ?? 0) - (b.sids[0] ?? 0));
  }

  save(): void {
    if (this.#digests.size > 0 || this.#store.local(this.#key)) this.#store.setLocal(this.#key, [...this.#digests]);
  }
}
