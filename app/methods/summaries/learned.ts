import { z } from 'zod';
import { fitRidge } from '../../learning/ridge.ts';
import { sparseDot } from '../../learning/sparse.ts';
import type { BackgroundIdf } from '../../model/background-idf.ts';
import { Refusal } from '../../model/refusal.ts';
import { SUMMARY_TARGETS, type SummaryTarget } from '../../model/summary.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { rougeTokens } from '../../text/rouge-tokens.ts';
import { bestIndexes } from '../context/selection.ts';
import { drafted, MOST_SENTENCE_WORDS, paperCandidates, type Candidate } from './draft.ts';
import { sentenceVectors } from './sentence-vectors.ts';
import type { Summarizer, SummaryExample, SummaryInput } from './summarizer.ts';
import { summaryFeatures } from './summary-features.ts';

/** By feature name, on raw values. Only the order of the scores matters, so no bias is kept. */
const weightsSchema = z.record(z.string(), z.number());
/** A confirmed link says more than a proposed one, so each kind has its own weights. */
const targetModelSchema = z.object({ proposed: weightsSchema, confirmed: weightsSchema });
const modelSchema = z.partialRecord(z.enum(SUMMARY_TARGETS), targetModelSchema);
type TargetModel = z.infer<typeof targetModelSchema>;
export type LearnedModel = z.infer<typeof modelSchema>;

const params = z.object({
  penalty: z.number().positive().default(100).describe('How strongly training holds the weights near zero'),
  repeat: z.number().min(0).max(1).default(0.6).describe('The cosine from which a sentence repeats one already taken'),
});

/** Only the best few sentences are taken, so the fit should care more for large shares than for stray matches. */
const SHARPNESS = 1.5;

function bigramsOf(text: string): string[] {
  const tokens = rougeTokens(text);
  return tokens.slice(1).map((token, at) => `${tokens[at]} ${token}`);
}

const sentenceBigrams = cached(({ sentences }: AnalysedTopic) => sentences.map(({ text }) => bigramsOf(text)));

/** What is learnt: the share of a sentence's ROUGE bigrams that a reference has. The 2 holds very short ones back. */
function sharesFound(topic: AnalysedTopic, references: readonly string[]): number[] {
  const known = references.map((reference) => new Set(bigramsOf(reference)));
  return sentenceBigrams(topic).map((bigrams) => {
    const found = known.reduce((sum, reference) => sum + bigrams.filter((one) => reference.has(one)).length, 0);
    return found / known.length / (bigrams.length + 2);
  });
}

function fitTarget(
  examples: SummaryExample[],
  target: SummaryTarget,
  penalty: number,
  idf: BackgroundIdf,
): TargetModel {
  const shares = new Map(examples.map(({ topic, references }) => [topic, sharesFound(topic, references[target])]));
  function fit(some: SummaryExample[], links: 'proposed' | 'confirmed'): TargetModel['proposed'] {
    const tables = some.map((example) => summaryFeatures(example.topic, example[links], idf));
    const names = Object.keys(tables[0]!);
    const rows = tables.flatMap((table) => {
      const columns = names.map((name) => table[name]!);
      return Array.from(columns[0]!, (_, at) => columns.map((column) => column[at]!));
    });
    const targets = some.flatMap(({ topic }) => shares.get(topic)!.map((share) => share ** SHARPNESS));
    return Object.fromEntries(fitRidge(rows, targets, penalty).weights.map((weight, at) => [names[at]!, weight]));
  }
  const proposed = fit(examples, 'proposed');
  const answered = examples.filter(({ confirmed }) => confirmed.length > 0);
  return { proposed, confirmed: answered.length > 0 ? fit(answered, 'confirmed') : proposed };
}

/** The target itself, or the nearest one that there were summaries to learn from. */
export function nearestTarget(model: LearnedModel, target: SummaryTarget): SummaryTarget {
  const nearest = ([target, 'human', 'abstract', 'community'] as const).find((one) => model[one]);
  if (nearest) return nearest;
  throw new Refusal('bad-input', 'The model has learnt from no summaries. Train it on topics that have some.');
}

/** The two sets of weights count as far as the links are confirmed or proposed. */
function scoresOf(
  topic: AnalysedTopic,
  { links, target }: SummaryInput,
  model: LearnedModel,
  idf: BackgroundIdf,
): Float64Array {
  const { proposed, confirmed } = model[nearestTarget(model, target)]!;
  const total = links.reduce((sum, { weight }) => sum + weight, 0);
  const share = links.reduce((sum, link) => sum + (link.confirmed ? link.weight / total : 0), 0);
  const scores = new Float64Array(topic.sentences.length);
  for (const [name, column] of Object.entries(summaryFeatures(topic, links, idf))) {
    const weight = (1 - share) * (proposed[name] ?? 0) + share * (confirmed[name] ?? 0);
    for (let at = 0; at < scores.length; at++) scores[at]! += weight * column[at]!;
  }
  return scores;
}

export const learned: Summarizer<z.infer<typeof params>, LearnedModel> = {
  id: 'learned',
  label: 'Learned',
  description: 'Predicts how much of each sentence a summary would hold, from its place, its wording and its citances.',
  source: 'Our own: ridge regression on the share of a sentence’s bigrams that a reference summary has',
  params,
  readsLinks: true,
  needs: () => ['idf'],
  training: {
    model: modelSchema,
    starter: true,
    train(examples, { penalty }, env) {
      const model: LearnedModel = {};
      for (const target of SUMMARY_TARGETS) {
        const usable = examples.filter(({ topic, references }) => topic.sentences.length && references[target].length);
        if (usable.length > 0) model[target] = fitTarget(usable, target, penalty, env.idf());
      }
      return model;
    },
  },
  prepare:
    (topic, { repeat }, model, env) =>
    (input) => {
      const lines = paperCandidates(topic);
      const vectorOf = sentenceVectors(topic, env.idf());
      const alike = (a: Candidate, b: Candidate): boolean =>
        a !== b && typeof b.id === 'number' && sparseDot(vectorOf(a.place), vectorOf(b.id)) >= repeat;
      return drafted(topic, input, (draft) => {
        for (const index of bestIndexes(scoresOf(topic, input, model, env.idf()))) {
          const line = lines[index]!;
          if (line.words > MOST_SENTENCE_WORDS || !draft.wants(line)) continue;
          if (![...draft.held].some((other) => alike(line, other))) draft.take(line);
        }
      });
    },
};
