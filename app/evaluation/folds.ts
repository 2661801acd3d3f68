import { seededRandom, shuffled } from '../learning/random.ts';
import { paperDigest, seenBy, type Seen } from '../methods/seen-papers.ts';
import { byText } from '../model/identity.ts';
import { Refusal } from '../model/refusal.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { someOf } from '../model/wording.ts';

/** Topic ids: those to train on, and those to score. */
export interface Fold {
  training: string[];
  test: string[];
}

type Cited = Pick<LabelledTopic, 'id' | 'paper'>;

/**
 * Deals the cited papers into at most `count` folds, whatever order they came in. Splitting by citance would let a
 * model learn the very sentences that it is asked for. One text under two ids stays in one fold.
 */
export function foldsByPaper(topics: readonly Cited[], count: number, seed: number): Fold[] {
  const sorted = topics.toSorted((a, b) => byText(a.id, b.id));
  const papers = shuffled([...Map.groupBy(sorted, ({ paper }) => paperDigest(paper)).values()], seededRandom(seed));
  const folds = Math.min(count, papers.length);
  return Array.from({ length: folds }, (_, fold) => {
    const test = new Set(papers.filter((_paper, place) => place % folds === fold).flat());
    const idsWhere = (tested: boolean): string[] =>
      sorted.filter((topic) => test.has(topic) === tested).map(({ id }) => id);
    return { training: idsWhere(false), test: idsWhere(true) };
  });
}

/** One fold. Sets that share a paper, by its id or its text, are refused. */
export function fixedSplit(training: readonly Cited[], test: readonly Cited[]): Fold {
  const trained = new Set(training.flatMap(({ id, paper }) => [id, paperDigest(paper)]));
  const shared = test.filter(({ id, paper }) => trained.has(id) || trained.has(paperDigest(paper))).map(({ id }) => id);
  if (shared.length > 0) {
    throw new Refusal(
      'not-allowed',
      `The training and test sets overlap in ${someOf(shared)}, so the scores would come from a model that saw a test paper. Take those topics out of one set, or use folds.`,
    );
  }
  const idsOf = (topics: readonly Cited[]): string[] => topics.map(({ id }) => id).sort();
  return { training: idsOf(training), test: idsOf(test) };
}

/** Refuses a model that was trained on any of the papers to be scored. */
export function checkUnseen(model: string, card: Seen, tested: readonly Cited[]): void {
  const seen = tested
    .filter(seenBy([card]))
    .map(({ id }) => id)
    .sort();
  if (seen.length === 0) return;
  throw new Refusal(
    'not-allowed',
    `${model}: this model was trained on ${someOf(seen)}, so it cannot be scored there. Test it on other topics, or leave out the model to train in folds.`,
    { options: ['model'] },
  );
}
