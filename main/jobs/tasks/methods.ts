import type { LexiconCard, Neighbourhood, VectorsCard } from '../../../app/api/methods.ts';
import { keyTerms } from '../../../app/methods/context/key-terms.ts';
import { retrofitted } from '../../../app/methods/retrofitted.ts';
import type { KeyTerm } from '../../../app/model/key-term.ts';
import { synonymsOf, termOf } from '../../../app/model/lexicon.ts';
import type { Paper } from '../../../app/model/paper.ts';
import type { Report } from '../../../app/model/progress.ts';
import type { ResourcePaths } from '../../../app/model/resources.ts';
import { nearestNeighbours, spellingOf, type Neighbour } from '../../../app/model/word-vectors.ts';
import { analyseTopic } from '../../../app/text/analysis.ts';
import { loadTagger } from '../../../app/text/tags.ts';
import { loadLexicon, loadVectors } from '../../engine/word-knowledge.ts';

const MOST_SHOWN = 10;

export const tasks = {
  async vectors(path: string | undefined, report: Report): Promise<VectorsCard> {
    const { format, words, dimensions, threshold, limited } = await loadVectors(path, report);
    return { format, words: words.length, dimensions, threshold, limited };
  },

  async lexicon(path: string | undefined, report: Report): Promise<LexiconCard> {
    const { format, concepts, conceptsOf, notices } = await loadLexicon(path, report);
    return { format, concepts: concepts.length, terms: conceptsOf.size, notices };
  },

  /** For each word, null if it has no vector. */
  async neighbours(
    input: ResourcePaths & { words: string[]; count: number; retrofit: boolean },
    report: Report,
  ): Promise<(Neighbour[] | null)[]> {
    const loaded = await loadVectors(input.vectors, report);
    const vectors = input.retrofit ? retrofitted(loaded, await loadLexicon(input.lexicon, report)) : loaded;
    return input.words.map((word) => nearestNeighbours(vectors, spellingOf(word), input.count));
  },

  async neighbourhood(input: ResourcePaths & { word: string }): Promise<Neighbourhood> {
    const word = spellingOf(input.word.trim());
    const [vectors, lexicon] = [await loadVectors(input.vectors), await loadLexicon(input.lexicon)];
    return {
      word,
      bundled: nearestNeighbours(await loadVectors(), word, MOST_SHOWN),
      inUse: nearestNeighbours(vectors, word, MOST_SHOWN),
      retrofitted: nearestNeighbours(retrofitted(vectors, lexicon), word, MOST_SHOWN),
      synonyms: synonymsOf(lexicon, termOf(word)),
    };
  },

  async keyTerms(paper: Paper): Promise<KeyTerm[]> {
    return keyTerms(analyseTopic({ paper, citances: [] }), await loadTagger());
  },
};
