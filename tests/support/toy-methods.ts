import type { Env, TrainingTopic } from '../../app/methods/method.ts';
import { resolve } from '../../app/methods/recipe.ts';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { lexiconOf } from '../../app/model/lexicon.ts';
import { buildPaper, type Paper } from '../../app/model/paper.ts';
import { analyseTopic, type AnalysedTopic } from '../../app/text/analysis.ts';
import { loadTagger } from '../../app/text/tags.ts';
import { citancesOf, paperOf } from './small-topic.ts';

const tagger = await loadTagger();

/** Vectors small enough for sums by hand: "car" has a cosine of 0.8 with "truck", 0.4 with "road" and 0 with "apple". */
const TOY_VECTORS = {
  car: [1, 0, 0, 0],
  truck: [0.8, 0.6, 0, 0],
  road: [0.4, -0.3, Math.sqrt(0.75), 0],
  apple: [0, 0, 0, 1],
};

export function toyEnv(concepts: string[][] = [], seed = 1): Env {
  const words = Object.keys(TOY_VECTORS);
  const values = Float32Array.from(Object.values(TOY_VECTORS).flat());
  const vectors = {
    words,
    values,
    dimensions: 4,
    threshold: 0.3,
    rows: new Map(words.map((word, row) => [word, row])),
  };
  const lexicon = lexiconOf(concepts);
  const idf = { sentences: 1000, frequencies: new Map() };
  return {
    seed,
    scheme: SCISUMM_SCHEME,
    vectors: () => vectors,
    lexicon: () => lexicon,
    idf: () => idf,
    tagger: () => tagger,
  };
}

export function toyTopic(sentences: string[] | Paper, citances: string[]) {
  const paper = Array.isArray(sentences) ? paperOf(sentences) : sentences;
  return analyseTopic({ paper, citances: citancesOf(paper, citances) });
}

/** A paper from its sections' sentences by heading. Sids are indexes. */
export function sectionedPaper(sections: Record<string, string[]>) {
  let sid = 0;
  return buildPaper({
    work: 'Z31-0002',
    origin: 'corpus',
    sections: Object.entries(sections).map(([title, sentences], at) => ({
      kind: 'body',
      number: String(at + 1),
      title,
      sentences: sentences.map((text) => ({ sid: sid++, ssid: '', text })),
    })),
  });
}

/** Citance `n` is answered with the sentence `cited[n]`. */
export function answered(topic: AnalysedTopic, cited: number[], facets: string[] = []): TrainingTopic {
  const answers = cited.map((sentence, at) => ({
    citance: topic.citances[at]!,
    sentences: [sentence],
    facets: [facets[at] ?? 'method'],
    weight: 1,
  }));
  return { topic, answers };
}

/** What a contextualizer makes of each citance, after training on `training` if it needs that. */
export function rankAll(id: string, topic: AnalysedTopic, given = {}, env = toyEnv(), training: TrainingTopic[] = []) {
  const { method, params } = resolve('context', { method: id, params: given });
  const trained = method.training?.train(training, params, env, null);
  const model = method.training?.model.parse(JSON.parse(JSON.stringify(trained))) ?? null;
  const rank = method.prepare(topic, params, model, env);
  return topic.citances.map((citance) => rank({ citance, confirmed: [] }));
}
