import type { Citance } from '../model/citance.ts';
import type { Facet, FacetScheme } from '../model/facets.ts';
import { byText } from '../model/identity.ts';
import type { Span } from '../model/paper.ts';
import { tidyChoices, type Choices } from '../model/questions.ts';
import { sentencesOf } from '../model/spans.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { claimDrift } from './claim-drift.ts';

/** A citance with the sentences that it cites, as a person confirmed them or as a model proposed them. */
export interface Link {
  citance: Pick<Citance, 'id' | 'citing' | 'text'>;
  /** Indexes into the paper's sentences. Empty where nothing matches. */
  sentences: number[];
  facets: Facet[];
  /** What people chose for the project's questions. */
  questions?: Choices;
  confirmed: boolean;
  /** The links of one citance, one for each annotator, have a total weight of 1. */
  weight: number;
  /** For a proposal: the model's best sentences, best first, proposed or not. */
  ranked: number[];
}

/** A link for each answer, in the order of the citances. What people call a bad citance is no evidence. */
export function confirmedLinks({ paper, citances, labels }: Omit<LabelledTopic, 'summaries'>): Link[] {
  const answered = Map.groupBy(labels, (label) => label.citance);
  return citances.flatMap(({ id, citing, text }) =>
    (answered.get(id) ?? []).flatMap(({ answer, weight }) => {
      if (answer.kind === 'bad-citance') return [];
      const { spans, facets } = answer.kind === 'spans' ? answer : { spans: [], facets: [] };
      const sentences = sentencesOf(paper, spans);
      return {
        citance: { id, citing, text },
        sentences,
        facets,
        questions: answer.questions,
        confirmed: true,
        weight,
        ranked: [],
      };
    }),
  );
}

/** All that points to one sentence. */
export interface Support {
  sentence: number;
  /** One for each citance, with the facets that anyone gave it; the confirmed ones come first. */
  links: Link[];
  /** How many of those people confirmed. */
  confirmed: number;
  /** How many papers they come from. */
  papers: number;
  weight: number;
  /** The commonest first. */
  facets: Facet[];
}

const weightOf = (links: readonly Link[]): number => links.reduce((sum, { weight }) => sum + weight, 0);

/** Each key's links. A link may have several keys. */
function groupLinks<Key>(links: readonly Link[], keysOf: (link: Link) => readonly Key[]): Map<Key, Link[]> {
  const pairs = links.flatMap((link) => keysOf(link).map((key) => ({ key, link })));
  return new Map([...Map.groupBy(pairs, ({ key }) => key)].map(([key, group]) => [key, group.map(({ link }) => link)]));
}

function facetsOf(links: readonly Link[]): Facet[] {
  return [...groupLinks(links, (link) => link.facets)]
    .sort(([a, ofA], [b, ofB]) => weightOf(ofB) - weightOf(ofA) || byText(a, b))
    .map(([facet]) => facet);
}

/** Every value that anyone chose. */
function choicesOf(links: readonly Link[]): Choices | undefined {
  const chosen = Map.groupBy(
    links.flatMap(({ questions = {} }) => Object.entries(questions)),
    ([id]) => id,
  );
  return tidyChoices(Object.fromEntries([...chosen].map(([id, lists]) => [id, lists.flatMap(([, values]) => values)])));
}

/** The cited sentences by index, the most cited first. */
export function supportOf(links: readonly Link[]): Map<number, Support> {
  const supports = [...groupLinks(links, (link) => link.sentences)].map(([sentence, pointing]): Support => {
    const distinct = [...groupLinks(pointing, ({ citance }) => [citance.id]).values()]
      .map((same) => ({ ...same[0]!, facets: facetsOf(same), questions: choicesOf(same), weight: weightOf(same) }))
      .sort((a, b) => Number(b.confirmed) - Number(a.confirmed));
    return {
      sentence,
      links: distinct,
      confirmed: distinct.filter(({ confirmed }) => confirmed).length,
      papers: new Set(distinct.map(({ citance }) => citance.citing)).size,
      weight: weightOf(pointing),
      facets: facetsOf(pointing),
    };
  });
  supports.sort((a, b) => b.weight - a.weight || a.sentence - b.sentence);
  return new Map(supports.map((support) => [support.sentence, support]));
}

/** The links of each facet. Those without a facet are under null. */
export function linksByFacet(links: readonly Link[]): Map<Facet | null, Link[]> {
  return groupLinks<Facet | null>(links, ({ facets }) => (facets.length > 0 ? facets : [null]));
}

export interface FacetEvidence {
  facet: Facet | null;
  supports: Support[];
}

/** Every facet of the scheme, cited or not, and then any other that a link has. */
export function evidenceByFacet(links: readonly Link[], scheme: FacetScheme): FacetEvidence[] {
  const groups = linksByFacet(links.filter(({ sentences }) => sentences.length > 0));
  return [...new Set([...scheme.facets.map(({ id }) => id), ...groups.keys()])].map((facet) => ({
    facet,
    supports: [...supportOf(groups.get(facet) ?? []).values()],
  }));
}

/** Such as "2 confirmed, 1 proposed". */
export function supportText({ links, confirmed }: Support): string {
  const proposed = links.length - confirmed;
  return [confirmed && `${confirmed} confirmed`, proposed && `${proposed} proposed`].filter(Boolean).join(', ');
}

/** The hedges of a cited sentence, if any of its citances has dropped them. */
export function driftOf(support: Pick<Support, 'links'> | undefined, sentence: string): Span[] | null {
  return support?.links.map(({ citance }) => claimDrift(citance.text, sentence)).find(Boolean) ?? null;
}
