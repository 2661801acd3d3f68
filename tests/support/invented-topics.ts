import { randomBelow, seededRandom, shuffled } from '../../app/learning/random.ts';
import { buildPaper } from '../../app/model/paper.ts';
import { importedRevision } from '../../app/model/revision.ts';
import type { Label, LabelledTopic } from '../../app/model/topic.ts';
import { Store } from '../../main/store/store.ts';
import { citancesOf, judgementOf, topicRows } from './small-topic.ts';

const WORDS =
  `alignment anaphora annotation beam bigram boundary bracket chart chunk clause cluster compound constituent
  coreference decoder dependency dialect dictionary discourse distortion ellipsis entity entropy fertility forest gazetteer
  genre gloss grammar graph heuristic idiom inflection kernel lattice lemma lexicon likelihood margin matrix metaphor
  morpheme negation noun ontology paraphrase parser perceptron perplexity phoneme phrase pivot polarity predicate prefix
  pronoun prosody pruning query reordering sampler segment sense smoothing speaker suffix syllable synonym tagger template
  tense thesaurus transducer treebank trigram unification utterance valency verb window`.split(/\s+/);

const HEADINGS = ['Introduction', 'Approach', 'Experiments', 'Conclusion'];
const PER_SECTION = 10;

/** Where the sentence that citance `index` draws on stands in a section, the title being sentence 0. */
export const sentenceIn = (heading: string, index: number) => 1 + HEADINGS.indexOf(heading) * PER_SECTION + index;

/**
 * A paper of random terms with ten citances. Each shares five terms with a sentence of the Approach, and two with one
 * of the Conclusion. Every other sentence begins with "We".
 */
export function inventedTopic(seed: number): LabelledTopic {
  const random = seededRandom(seed);
  const terms = (count: number) => Array.from({ length: count }, () => WORDS[randomBelow(random, WORDS.length)]!);
  const pool = shuffled(WORDS, random);
  const claims = Array.from({ length: PER_SECTION }, (_, index) => pool.slice(5 * index, 5 * index + 5));
  let sid = 0;
  const sentence = (text: string) => ({ sid, ssid: String(sid++), text });
  const title = { kind: 'title' as const, number: '', title: '', sentences: [sentence(terms(4).join(' '))] };
  const body = HEADINGS.map((heading, number) => ({
    kind: 'body' as const,
    number: String(number + 1),
    title: heading,
    sentences: claims.map((claim, index) => {
      const shared = claim.slice(0, { Approach: 5, Conclusion: 2 }[heading] ?? 0);
      return sentence(
        `${index % 2 ? 'We take' : 'It takes'} the ${[...shared, ...terms(8 - shared.length)].join(' ')}.`,
      );
    }),
  }));
  const paper = buildPaper({ work: `Z31-${1000 + seed}`, origin: 'corpus', sections: [title, ...body] });
  const citances = citancesOf(
    paper,
    claims.map((claim) => `Okafor (2031) take a ${claim.join(' ')}.`),
  );
  return { id: paper.work, paper, citances, summaries: [], labels: [] };
}

export function labelOf(topic: LabelledTopic, citance: number, sentences: number[], facets?: string[]): Label {
  const { id } = topic.citances[citance]!;
  const { answer } = judgementOf(topic.paper, sentences, facets);
  return { citance: id, annotator: 'A', answer, weight: 1, source: 'judgement', revision: id };
}

/** The topic with every citance answered from one section. */
export function answeredFrom(heading: string, topic: LabelledTopic, facetOf = (_index: number) => 'method') {
  const labels = topic.citances.map((_, index) =>
    labelOf(topic, index, [sentenceIn(heading, index)], [facetOf(index)]),
  );
  return { ...topic, labels };
}

/** The rows that put a topic and its answers in a project. */
export function rowsOf({ id, paper, citances, labels }: LabelledTopic) {
  const rows = topicRows(paper, citances);
  const answers = labels.map(({ citance: subject, annotator: author, answer }) => {
    const body = { answer, shown: 'blind' as const, unsure: false, note: '' };
    return importedRevision({ kind: 'judgement', topic: id, subject, author, body });
  });
  return { ...rows, revisions: [...rows.revisions, ...answers] };
}

/** Writes a project of answered topics, whose answers follow two habits so that no method is always right. */
export function writeAnsweredProject(path: string, seeds = [1, 2, 3, 4, 5, 6]) {
  const store = new Store(path, { create: true });
  for (const seed of seeds) {
    const heading = seed % 2 ? 'Approach' : 'Conclusion';
    store.add(rowsOf(answeredFrom(heading, inventedTopic(seed), (index) => (index % 2 ? 'aim' : 'method'))));
  }
  store.close();
  return path;
}
