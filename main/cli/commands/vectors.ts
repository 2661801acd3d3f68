import { InvalidArgumentError, Option, type Command } from 'commander';
import { Refusal } from '../../../app/model/refusal.ts';
import { DEFAULT_VECTOR_SETTINGS, MAX_DIMENSIONS } from '../../../app/model/vector-settings.ts';
import { retrofitVectors } from '../../services/vectors/retrofit.ts';
import { trainVectors, type VectorOptions } from '../../services/vectors/train.ts';
import { parseSeed, pathsRead } from '../method-flags.ts';
import { printResult, warn, warnOf } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

const OUT = 'the word2vec file to write: binary if its name ends in .bin, otherwise text';
const LEXICON = 'an ontology or a list of synonyms in place of WordNet';

interface Output {
  out: string;
  json?: boolean;
}

function upTo(most: number): (written: string) => number {
  return (written) => {
    if (/^\d+$/.test(written) && Number(written) >= 1 && Number(written) <= most) return Number(written);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

function share(written: string): number {
  if (written.trim() !== '' && Number(written) >= 0 && Number(written) <= 1) return Number(written);
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.001.');
}

function train(texts: string[], { out, json, ...options }: VectorOptions & Output): Promise<void> {
  return withWorkspace({ inputs: texts }, async (workspace, job) => {
    const { notices, warnings, settings, ...counts } = await trainVectors(workspace, texts, out, options, job);
    warnOf(notices);
    for (const warning of warnings) warn(warning);
    printResult(
      { json },
      { out, ...counts, ...settings },
      `Trained vectors of ${settings.dimensions} dimensions.\n` +
        `files       ${counts.files}\ntokens      ${counts.tokens}\nwords       ${counts.words}\nwritten to  ${out}`,
    );
  });
}

function retrofit(file: string, { out, lexicon, json }: Output & { lexicon?: string }): Promise<void> {
  return withWorkspace({ inputs: pathsRead([file], { lexicon }) }, async (workspace, job) => {
    const { warnings, ...counts } = await retrofitVectors(workspace, { file, lexicon, out }, job);
    for (const warning of warnings) warn(warning);
    if (counts.moved === 0) {
      warn(`${lexicon ?? 'WordNet'} has no two synonyms that are both in ${file}, so no word has moved.`);
    }
    printResult(
      { json },
      { out, ...counts },
      `Retrofitted to ${lexicon ?? 'WordNet'}.\n` +
        `words       ${counts.words}\nmoved       ${counts.moved}\nwritten to  ${out}`,
    );
  });
}

interface Lookup {
  vectors?: string;
  lexicon?: string;
  retrofit?: boolean;
  count: number;
  json?: boolean;
}

function neighbours(words: string[], { json, retrofit = false, ...lookup }: Lookup): Promise<void> {
  return withWorkspace({}, async ({ pool }, job) => {
    const found = await pool.run('methods', 'neighbours', { ...lookup, words, retrofit }, { ...job, lane: 'batch' });
    const unknown = words.filter((_, at) => !found[at]).map((word) => `"${word}"`);
    const missing = `${lookup.vectors ?? 'The bundled vectors'}: there is no vector for ${unknown.join(', ')}.`;
    if (unknown.length === words.length) throw new Refusal('not-found', `${missing} Try a commoner word.`);
    if (unknown.length > 0) warn(missing);
    const lists = words.map((word, at) => ({ word, neighbours: found[at] ?? null }));
    const lines = lists.flatMap(({ word, neighbours }) =>
      neighbours ? [word, ...neighbours.map((near) => `${near.cosine.toFixed(3).padStart(7)}  ${near.word}`)] : [],
    );
    printResult({ json }, lists, lines.join('\n'));
  });
}

export function addVectorsCommands(program: Command): void {
  const vectors = program.command('vectors').description("make and inspect word vectors for a lab's own field");
  const usual = DEFAULT_VECTOR_SETTINGS;
  vectors
    .command('train')
    .description('train skip-gram word vectors')
    .argument('<texts...>', 'plain text (also gzipped), PDF, JATS, TEI or CL-SciSumm XML; or folders and ZIPs of them')
    .requiredOption('--out <file>', OUT)
    .option('--dimensions <number>', 'the length of a vector', upTo(MAX_DIMENSIONS), usual.dimensions)
    .option('--window <number>', 'how many words on each side are context', upTo(100), usual.window)
    .option('--min-count <number>', 'rarer words get no vector', upTo(1_000_000), usual.minCount)
    .option('--negatives <number>', 'noise words for each pair', upTo(100), usual.negatives)
    .option('--subsample <share>', 'commoner words are skipped at times; 0 keeps all', share, usual.subsample)
    .option('--epochs <number>', 'passes over the text', upTo(1000), usual.epochs)
    .option('--seed <number>', 'for all that is random', parseSeed, usual.seed)
    .option('--threads <number>', 'only with 1 does a seed give the same file again (default: all cores)', upTo(1024))
    .option('--json', 'print JSON')
    .action(train);

  vectors
    .command('retrofit')
    .description('draw the vectors of synonyms together')
    .argument('<file>', 'word2vec, GloVe or fastText vectors')
    .requiredOption('--out <file>', OUT)
    .option('--lexicon <file>', LEXICON)
    .option('--json', 'print JSON')
    .action(retrofit);

  vectors
    .command('neighbours')
    .alias('neighbors')
    .description('list the words that are most similar to a word')
    .argument('<word...>')
    .option('--vectors <file>', 'word vectors in place of the bundled ones')
    .option('--retrofit', 'retrofit the vectors first')
    .addOption(new Option('--lexicon <file>', `${LEXICON}, to retrofit to`).implies({ retrofit: true }))
    .option('--count <number>', 'how many to list', upTo(10_000), 10)
    .option('--json', 'print JSON')
    .action(neighbours);
}
