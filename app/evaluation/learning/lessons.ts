// Puts in words how a retrained model differs from its starter. Where it can, it goes by what the two propose, since
// one weight may only make up for another.
import { MEANINGS } from '../../methods/context/listwise/meanings.ts';
import { PART_FLAGS } from '../../methods/context/listwise/priors.ts';
import { rankedSentences } from '../../methods/context/selection.ts';
import { CANDIDATES } from '../../model/candidate.ts';
import { confirmedOf, proposer } from '../../methods/pipeline.ts';
import { methodOf } from '../../methods/registry.ts';
import { facetLabel } from '../../model/facets.ts';
import type { LabelledTopic } from '../../model/topic.ts';
import { paperParts } from '../../text/paper-parts.ts';
import type { SectionKind } from '../../text/section-kinds.ts';
import type { Model } from './marks.ts';

const PARTS: Partial<Record<SectionKind, string>> = {
  title: 'the title',
  abstract: 'the abstract',
  introduction: 'the introduction',
  relatedWork: 'the related work',
  methods: 'the methods',
  experiments: 'the experiments',
  results: 'the results',
  discussion: 'the discussion',
  conclusion: 'the conclusion',
  backMatter: 'acknowledgements and appendices',
};

/** Smaller changes are not worth a word: in a share of the proposals, and in a weight on a standardised feature. */
const NOTABLE = { share: 0.04, weight: 0.08 };
const MOST_OF_A_KIND = 3;

type Figures = Map<string, number>;

function sharesOf(names: readonly string[]): Figures {
  return new Map([...Map.groupBy(names, (name) => name)].map(([name, { length }]) => [name, length / names.length]));
}

/** Where its candidates lie, and which facets it gives the answers' sentences, with no earlier answer to go by. */
function habitsOf(
  { recipe, weights, env }: Model,
  topics: readonly LabelledTopic[],
): Record<'parts' | 'facets', Figures> {
  const [parts, facets]: [string[], string[]] = [[], []];
  for (const topic of topics) {
    const prepared = proposer(recipe, weights, topic, env);
    const partOf = paperParts(topic.paper);
    for (const { citance, sentences } of confirmedOf(prepared.topic, topic.labels)) {
      const best = rankedSentences(topic.paper, prepared.rank(citance, []), CANDIDATES);
      parts.push(...best.map((sentence) => partOf[sentence]!));
      facets.push(prepared.facets({ citance, sentences, confirmed: [] }).facet ?? '');
    }
  }
  return { parts: sharesOf(parts), facets: sharesOf(facets) };
}

function weightsOf({ recipe, weights }: Model): Figures {
  const { id, training } = methodOf('context', recipe.context.method);
  const named = training?.weights?.(weights[id]) ?? [];
  const isPart = (feature: string): boolean => feature in PARTS || Object.values(PART_FLAGS).includes(feature);
  return new Map(
    named.flatMap(({ feature, weight }) => (feature in MEANINGS && !isPart(feature) ? [[feature, weight]] : [])),
  );
}

function changes(own: Figures, starter: Figures, least: number, counts: (name: string) => boolean = () => true) {
  return [...new Set([...own.keys(), ...starter.keys()])]
    .map((name) => ({ name, now: own.get(name) ?? 0, before: starter.get(name) ?? 0 }))
    .filter(({ name, now, before }) => counts(name) && Math.abs(now - before) >= least)
    .sort((a, b) => Math.abs(b.now - b.before) - Math.abs(a.now - a.before))
    .slice(0, MOST_OF_A_KIND)
    .map((change) => ({ ...change, way: change.now > change.before ? 'more' : 'less' }));
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function lessonsOf(own: Model, starter: Model, topics: readonly LabelledTopic[]): string[] {
  const [ours, theirs] = [habitsOf(own, topics), habitsOf(starter, topics)];
  const sameMethod = own.recipe.context.method === starter.recipe.context.method;
  return [
    ...changes(ours.parts, theirs.parts, NOTABLE.share, (part) => part in PARTS).map(
      ({ name, way, now, before }) =>
        `Prefers ${PARTS[name as SectionKind]} ${way} than the starter does: ${percent(now)} of the candidates, against ${percent(before)}.`,
    ),
    ...(sameMethod ? changes(weightsOf(own), weightsOf(starter), NOTABLE.weight) : []).map(
      ({ name, way }) => `Gives ${way} weight than the starter does to “${MEANINGS[name]}”.`,
    ),
    ...changes(ours.facets, theirs.facets, NOTABLE.share, Boolean).map(
      ({ name, way, now, before }) =>
        `Proposes ${facetLabel(own.env.scheme, name)} ${way} often than the starter does: ${percent(now)} of the time, against ${percent(before)}.`,
    ),
  ];
}
