import type { Command } from 'commander';
import { DEFAULT_VECTOR_SETTINGS as usual } from '../../../app/model/vector-settings.ts';
import { vectorsNeighbours, vectorsRetrofit, vectorsTrain, type VectorsNeighboursResult } from '../../library/index.ts';
import { addResources } from '../method-flags.ts';
import { countLines, number, runs } from '../runs.ts';

const OUT = 'the word2vec file to write: binary if its name ends in .bin, otherwise text';

function neighboursText(lists: VectorsNeighboursResult): string {
  const lines = lists.flatMap(({ word, neighbours }) =>
    neighbours ? [word, ...neighbours.map((near) => `${near.cosine.toFixed(3).padStart(7)}  ${near.word}`)] : [],
  );
  return lines.join('\n');
}

export function addVectorsCommands(program: Command): void {
  const vectors = program.command('vectors').description("make and inspect word vectors for a lab's own field");
  const training = vectors
    .command('train')
    .description('train skip-gram word vectors')
    .argument('<texts...>', 'plain text (also gzipped), PDF, JATS, TEI or CL-SciSumm XML; or folders and ZIPs of them')
    .requiredOption('--out <file>', OUT)
    .option('--dimensions <number>', 'the length of a vector', number, usual.dimensions)
    .option('--window <number>', 'how many words on each side are context', number, usual.window)
    .option('--min-count <number>', 'rarer words get no vector', number, usual.minCount)
    .option('--negatives <number>', 'noise words for each pair', number, usual.negatives)
    .option('--subsample <share>', 'commoner words are skipped at times; 0 keeps all', number, usual.subsample)
    .option('--epochs <number>', 'passes over the text', number, usual.epochs)
    .option('--seed <number>', 'for all that is random', number, usual.seed)
    .option('--threads <number>', 'only with 1 does a seed give the same file again (default: all cores)', number);
  runs(training, vectorsTrain, ({ dimensions, files, tokens, words, out }) =>
    [`Trained vectors of ${dimensions} dimensions.`, ...countLines({ files, tokens, words, 'written to': out })].join(
      '\n',
    ),
  );

  const retrofitting = vectors
    .command('retrofit')
    .description('draw the vectors of synonyms together')
    .argument('<file>', 'word2vec, GloVe or fastText vectors')
    .requiredOption('--out <file>', OUT);
  runs(addResources(retrofitting, ['lexicon']), vectorsRetrofit, ({ words, moved, out }, { lexicon = 'WordNet' }) =>
    [`Retrofitted to ${lexicon}.`, ...countLines({ words, moved, 'written to': out })].join('\n'),
  );

  const listing = vectors
    .command('neighbours')
    .alias('neighbors')
    .description('list the words that are most similar to a word')
    .argument('<words...>')
    .option('--retrofit', 'retrofit the vectors first; --lexicon implies it')
    .option('--count <number>', 'how many to list (default: 10)', number);
  runs(addResources(listing, ['vectors', 'lexicon']), vectorsNeighbours, neighboursText);
}
