import { citanceHistories } from '../../../app/history/labels.ts';
import type { Store } from '../../store/store.ts';
import { authored, citancesOf } from './citances.ts';

export interface Status {
  topics: number;
  citances: number;
  /** Current answers: one for each annotator and citance. */
  judgements: number;
  annotators: string[];
}

export function statusOf(store: Store): Status {
  const topics = store.topicIds();
  const histories = topics.flatMap((topic) =>
    citanceHistories({
      citances: citancesOf(store, topic),
      judgements: authored(store, 'judgement', topic),
      rulings: [],
    }),
  );
  const authors = histories.flatMap(({ judgements }) => judgements.map(({ current }) => current.author));
  return {
    topics: topics.length,
    citances: histories.length,
    judgements: authors.length,
    annotators: [...new Set(authors)].sort(),
  };
}
