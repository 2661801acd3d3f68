import type { Counts } from '../../../app/api/corpus.ts';
import type { Rows } from '../../../app/model/rows.ts';
import type { Store } from '../../store/store.ts';

export const topicsIn = (revisions: Rows['revisions']): string[] => [
  ...new Set(revisions.flatMap(({ kind, topic, subject }) => (kind === 'edition' && subject === topic ? topic : []))),
];

/** Distinct things, however many revisions each has. */
export function countsOf({ citances, revisions }: Pick<Rows, 'citances' | 'revisions'>): Counts {
  const chains = (kind: string): number =>
    new Set(revisions.flatMap((one) => (one.kind === kind ? `${one.topic}\n${one.subject}\n${one.author}` : []))).size;
  return {
    topics: topicsIn(revisions).length,
    citances: new Set(citances.map(({ id }) => id)).size,
    judgements: chains('judgement'),
    summaries: chains('summary'),
  };
}

/** The same counts for a whole project, without reading its rows. */
export function countsIn(store: Store): Counts {
  const count = (query: string): number => store.all<{ n: number }>(`SELECT count(*) AS n FROM (${query})`)[0]!.n;
  const chains = (kind: string): number =>
    count(`SELECT DISTINCT topic, subject, author FROM revisions WHERE kind = '${kind}'`);
  return {
    topics: store.topicIds().length,
    citances: count("SELECT DISTINCT json ->> '$.id' FROM citances"),
    judgements: chains('judgement'),
    summaries: chains('summary'),
  };
}

export function countsLess(a: Counts, b: Counts): Counts {
  return {
    topics: a.topics - b.topics,
    citances: a.citances - b.citances,
    judgements: a.judgements - b.judgements,
    summaries: a.summaries - b.summaries,
  };
}
