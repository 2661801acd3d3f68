import { z } from 'zod';
import { Refusal } from '../../app/model/refusal.ts';
import { ownResources } from '../../app/model/resources.ts';
import { DEFAULT_VECTOR_SETTINGS, MAX_DIMENSIONS, type VectorSettings } from '../../app/model/vector-settings.ts';
import type { Neighbour } from '../../app/model/word-vectors.ts';
import { retrofitVectors } from '../services/vectors/retrofit.ts';
import { trainVectors } from '../services/vectors/train.ts';
import { command, oneOrMore, paths, wholeNumber } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

const usual = DEFAULT_VECTOR_SETTINGS;
const SHARE = 'Give a number from 0 to 1, such as 0.001.';

const trainOptions = z.strictObject({
  /** Plain text (also gzipped), PDF, JATS, TEI or CL-SciSumm XML; or folders and ZIPs of them. */
  texts: paths,
  /** The word2vec file to write: binary if its name ends in `.bin`, otherwise text. */
  out: z.string(),
  /** The length of a vector. */
  dimensions: wholeNumber(1, MAX_DIMENSIONS).default(usual.dimensions),
  /** How many words on each side are context. */
  window: wholeNumber(1, 100).default(usual.window),
  /** Rarer words get no vector. */
  minCount: wholeNumber(1, 1_000_000).default(usual.minCount),
  /** Noise words for each pair. */
  negatives: wholeNumber(1, 100).default(usual.negatives),
  /** Words that are commoner than this share are skipped at times; 0 keeps all. */
  subsample: z.number(SHARE).min(0, SHARE).max(1, SHARE).default(usual.subsample),
  /** Passes over the text. */
  epochs: wholeNumber(1, 1000).default(usual.epochs),
  seed: wholeNumber(0).default(usual.seed),
  /** Only with 1 does a seed give the same file again. By default every core works. */
  threads: wholeNumber(1, 1024).optional(),
});
export type VectorsTrainOptions = z.input<typeof trainOptions> & Hooks;
export type VectorsTrainResult = VectorSettings & { out: string; files: number; tokens: number; words: number };

/** Trains skip-gram word vectors. */
export function vectorsTrain(options: VectorsTrainOptions): Promise<VectorsTrainResult> {
  return command(trainOptions, options, async ({ texts, out, ...wanted }, call) => {
    const { notices, warnings, settings, ...counts } = await withWorkspace({ inputs: texts }, (workspace) =>
      trainVectors(workspace, texts, out, wanted, call),
    );
    call.notify(notices);
    call.warn(warnings);
    return { out, ...counts, ...settings };
  });
}

const retrofitOptions = z.strictObject({
  /** Vectors in the format of word2vec, GloVe or fastText. */
  file: z.string(),
  out: trainOptions.shape.out,
  lexicon: ownResources.shape.lexicon,
});
export type VectorsRetrofitOptions = z.input<typeof retrofitOptions> & Hooks;
export type VectorsRetrofitResult = { out: string; words: number; moved: number };

/** Draws the vectors of synonyms together. */
export function vectorsRetrofit(options: VectorsRetrofitOptions): Promise<VectorsRetrofitResult> {
  return command(retrofitOptions, options, async (given, call) => {
    const { file, lexicon, out } = given;
    const { warnings, ...counts } = await withWorkspace({ inputs: [file, lexicon ?? []].flat() }, (workspace) =>
      retrofitVectors(workspace, given, call),
    );
    call.warn(warnings);
    if (counts.moved === 0) {
      call.warn([`${lexicon ?? 'WordNet'} has no two synonyms that are both in ${file}, so no word has moved.`]);
    }
    return { out, ...counts };
  });
}

const neighboursOptions = z.strictObject({
  words: oneOrMore(z.string()),
  vectors: ownResources.shape.vectors,
  /** Retrofit the vectors first. A `lexicon` implies it. */
  retrofit: z.boolean().optional(),
  lexicon: ownResources.shape.lexicon,
  /** How many to list. */
  count: wholeNumber(1, 10_000).default(10),
});
export type VectorsNeighboursOptions = z.input<typeof neighboursOptions> & Hooks;

/** A word without a vector has null. */
export type VectorsNeighboursResult = { word: string; neighbours: Neighbour[] | null }[];

/** Lists the words that are most similar to each word. */
export function vectorsNeighbours(options: VectorsNeighboursOptions): Promise<VectorsNeighboursResult> {
  return command(neighboursOptions, options, async (given, call) => {
    const { words, vectors = 'The bundled vectors', retrofit = given.lexicon !== undefined } = given;
    const found = await withWorkspace({}, ({ pool }) =>
      pool.run('methods', 'neighbours', { ...given, retrofit }, { ...call, lane: 'batch' }),
    );
    const unknown = words.filter((_, at) => !found[at]).map((word) => `"${word}"`);
    const missing = `${vectors}: there is no vector for ${unknown.join(', ')}.`;
    if (unknown.length === words.length) throw new Refusal('not-found', `${missing} Try a commoner word.`);
    if (unknown.length > 0) call.warn([missing]);
    return words.map((word, at) => ({ word, neighbours: found[at] ?? null }));
  });
}
