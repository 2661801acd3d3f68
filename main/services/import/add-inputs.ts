import type { ImportReport } from '../../../app/api/corpus.ts';
import { arrivalsByTopic, standInPaper, type Arrivals } from '../../../app/formats/import/by-topic.ts';
import { orNoticed } from '../../../app/formats/unreadable.ts';
import { heads } from '../../../app/history/heads.ts';
import { SCISUMM_SCHEME, TAC_SCHEME } from '../../../app/model/facets.ts';
import { byText } from '../../../app/model/identity.ts';
import { noticeLine, Refusal, type Notice } from '../../../app/model/refusal.ts';
import { importedRevision, PROJECT, isImported } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import { someOf } from '../../../app/model/wording.ts';
import { byWeight } from '../../../app/reports/notice-groups.ts';
import type { Store } from '../../store/store.ts';
import { countsIn, countsLess, countsOf, topicsIn } from '../project/counts.ts';
import { receiveProposals } from '../project/received.ts';
import { schemeOf } from '../project/settings.ts';
import { readRelease, withoutHeld } from '../release/release-rows.ts';
import type { Steps } from '../steps.ts';
import { addArrivals, type TopicOutcome } from './add-arrivals.ts';
import { addDataSet, type DataSetOptions } from './add-data-set.ts';
import type { Inputs } from './read-inputs.ts';

export interface AddOptions extends DataSetOptions {
  /** Take annotation files whose paper is absent, for work that needs only their sids. */
  withoutPapers?: boolean;
  /** Take nothing if anything is unusable. */
  strict?: boolean;
}

export type Added = Pick<ImportReport, 'topics' | 'found' | 'added' | 'notices'>;

/** How many unusable files a failure names. */
const MAX_NAMED = 50;

function failure(notices: readonly Notice[], conclusion: string): Refusal {
  const lines = notices.filter(({ level }) => level === 'refused').map(noticeLine);
  const more = lines.length > MAX_NAMED ? [`… and ${lines.length - MAX_NAMED} more.`] : [];
  return new Refusal('bad-input', [...lines.slice(0, MAX_NAMED), ...more, conclusion].join('\n'));
}

function refuseWithoutPaper(topic: string, { annotations, summaries }: Arrivals, notices: Notice[]): void {
  const message = `the reference paper of ${topic} is neither in the project nor in the input. Import its topic folder, with Reference_XML, too.`;
  for (const { file } of [...annotations, ...summaries]) notices.push({ level: 'refused', file, place: '', message });
}

/** A project that starts with TAC's files takes TAC's facets. Any other gains those that the answers use. */
function widenScheme(store: Store, outcomes: TopicOutcome[], wasEmpty: boolean): void {
  const { facets } = schemeOf(store);
  const chain = store.revisions('scheme', PROJECT);
  // People who chose their scheme decide about it themselves.
  if (!chain.every(isImported)) return;
  const base =
    wasEmpty && chain.length === 0 && outcomes.length > 0 && outcomes.every(({ tac }) => tac)
      ? TAC_SCHEME.facets
      : facets;
  const known = new Map([...SCISUMM_SCHEME.facets, ...TAC_SCHEME.facets].map((facet) => [facet.id, facet]));
  const missing = [...known.values()].filter(
    ({ id }) => !base.some((facet) => facet.id === id) && outcomes.some((outcome) => outcome.facets.has(id)),
  );
  if (base === facets && missing.length === 0) return;
  const scheme = {
    kind: 'scheme',
    topic: PROJECT,
    subject: '',
    author: '',
    body: { facets: [...base, ...missing] },
  } as const;
  store.add({
    revisions: [
      importedRevision(
        { ...scheme, body: { ...schemeOf(store), facets: [...scheme.body.facets] } },
        heads(chain)
          .map(({ id }) => id)
          .sort(),
      ),
    ],
  });
}

/** Call this in a transaction. It throws if nothing is usable. */
export function* addInputs(store: Store, inputs: Inputs, options: AddOptions): Steps<Added> {
  const { readings } = inputs;
  const notices = [...inputs.notices];
  const before = countsIn(store);
  const histories: Rows[] = [...inputs.projects, ...readings.flatMap((reading) => reading.histories)];
  for (const project of inputs.projects) receiveProposals(store, project);
  for (const rows of histories) store.add(rows);
  for (const { file, bytes } of readings.flatMap(({ releases }) => releases)) {
    const rows = orNoticed(file, notices, () => readRelease(file, bytes, options.restore));
    if (!rows) continue;
    const message = `the citing papers ${someOf(rows.lacking)} were not given, so their citances are shown without context.`;
    if (rows.lacking.length > 0) notices.push({ level: 'repaired', kind: 'paper', file, place: '', message });
    store.add(withoutHeld(store, rows));
    histories.push(rows);
  }
  const whole = {
    citances: histories.flatMap((rows) => rows.citances),
    revisions: histories.flatMap((rows) => rows.revisions),
  };
  const topics = new Set(topicsIn(whole.revisions));

  const outcomes: TopicOutcome[] = [];
  for (const dataSet of readings.flatMap(({ dataSets }) => dataSets)) {
    for (const [topic, outcome] of yield* addDataSet(store, dataSet, options, notices)) {
      topics.add(topic);
      outcomes.push(outcome);
    }
  }

  const existing = new Set(store.topicIds());
  const arrivals = arrivalsByTopic(readings, [...existing], notices);
  for (const [done, [topic, arrived]] of arrivals.entries()) {
    yield { step: 'Adding topics', done, total: arrivals.length };
    const hasPaper = arrived.folders.some(({ paper }) => paper);
    const absent = !hasPaper && !existing.has(topic);
    if (absent && !(options.withoutPapers && topic && arrived.annotations.length > 0)) {
      refuseWithoutPaper(topic, arrived, notices);
      continue;
    }
    const standIn = absent ? standInPaper(topic, arrived) : null;
    const outcome = addArrivals(store, topic, arrived, { standIn, unnamed: options.annotator }, notices);
    if (hasPaper || outcome.citances.size + outcome.summaries.length > 0) topics.add(topic);
    outcomes.push(outcome);
  }
  if (topics.size === 0) throw failure(notices, 'Nothing could be imported.');
  if (options.strict && notices.some(({ level }) => level === 'refused')) {
    throw failure(notices, 'Nothing was imported, because a strict import takes all or nothing.');
  }
  widenScheme(store, outcomes, before.topics === 0);

  const found = countsOf(whole);
  for (const { citances, judgements, summaries } of outcomes) {
    found.citances += citances.size;
    found.judgements += judgements.length;
    found.summaries += summaries.length;
  }
  return {
    topics: [...topics].sort(byText),
    found: { ...found, topics: topics.size },
    added: countsLess(countsIn(store), before),
    notices: notices.sort(byWeight),
  };
}
