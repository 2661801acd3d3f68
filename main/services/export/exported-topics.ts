import type { ExportChoice, OpenCitance } from '../../../app/api/corpus.ts';
import type { Given } from '../../../app/formats/scisumm/answer-cells.ts';
import type { WholeTopic } from '../../../app/formats/scisumm/topic-folder.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { citanceHistories, goldBasis, labelsFor, type CitanceHistory } from '../../../app/history/labels.ts';
import type { Citance } from '../../../app/model/citance.ts';
import { annotatorName } from '../../../app/model/identity.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Revision } from '../../../app/model/revision.ts';
import type { GoldBasis, Label } from '../../../app/model/topic.ts';
import type { Store } from '../../store/store.ts';
import type { Outputs } from '../outputs/write.ts';
import { citancesOf } from '../project/citances.ts';
import { statusOf } from '../project/status.ts';
import { loadTopic } from '../project/topics.ts';

/** The annotator under whose name adjudicated answers are written. */
const GOLD = 'gold';

/** A topic with the answers that were asked for. */
export interface ExportedTopic extends Omit<WholeTopic, 'citing'> {
  citances: Citance[];
  labels: (Label & Given)[];
  histories: CitanceHistory[];
  doubtful: string[];
  /** Its judgements and rulings, by id. */
  revisions: Map<string, Revision<'judgement' | 'ruling'>>;
}

/** The files of a format. A path that comes again is added to. */
export interface Writer {
  topic(topic: ExportedTopic): Outputs;
  /** What follows the last topic. */
  rest?(): Iterable<Outputs>;
}

/** The choice with its annotator spelt as the project does. A name that has no answers is a slip. */
export function checkedChoice(store: Store, choice: ExportChoice): ExportChoice {
  if (choice.format === 'release') return { ...choice, labels: 'gold' };
  // These have one place for the answer that stands.
  const needsGold = (choice.format === 'dataset' || choice.format === 'scifact') && choice.labels === 'answers';
  if (choice.annotator === undefined) return needsGold ? { ...choice, labels: 'gold' } : choice;
  const annotator = joinedNames(store.revisions('alias'))(annotatorName(choice.annotator));
  const { annotators } = statusOf(store);
  if (annotators.includes(annotator)) return { ...choice, annotator };
  const known = annotators.length > 0 ? `Choose one of: ${annotators.join('; ')}.` : 'Nobody has answered yet.';
  throw new Refusal('not-found', `${store.path}: it has no answers by "${choice.annotator}". ${known}`);
}

export function exportedTopic(store: Store, id: string, { labels: which, annotator }: ExportChoice): ExportedTopic {
  const topic = loadTopic(store, id);
  const revisions = new Map(
    [...topic.judgements, ...topic.rulings].map((one) => [one.id, one as Revision<'judgement' | 'ruling'>]),
  );
  const labels = labelsFor(topic, which === 'answers' ? { use: which, annotator } : { use: which }).map((label) => {
    const body = revisions.get(label.revision)?.body;
    const unresolved = body && 'unresolved' in body ? body.unresolved : undefined;
    return { ...label, annotator: which === 'answers' ? label.annotator : GOLD, unresolved };
  });
  return {
    id,
    paper: topic.paper,
    citances: topic.citances,
    labels,
    listedBy: (name) => citancesOf(store, id, { listedBy: name }),
    // An abstract is the paper's own, whoever is exported.
    summaries: topic.summaries.filter(({ author, kind }) => kind === 'abstract' || author === (annotator ?? author)),
    histories: citanceHistories(topic),
    doubtful: topic.doubtful,
    revisions,
  };
}

/** The citances for which there is no gold answer. */
export function openCitances({ id, citances, labels, histories }: ExportedTopic): OpenCitance[] {
  const settled = new Set(labels.map(({ citance }) => citance));
  return citances.flatMap(({ id: citance, citing, listing: { number } }, index) => {
    if (settled.has(citance)) return [];
    const history = histories[index]!;
    const basis = goldBasis(history);
    const isLeft = basis === 'unanswered' || basis === 'single answer' || basis === 'stale ruling';
    return { topic: id, number, citing, reason: isLeft ? basis : history.outdated ? 'text changed' : 'disputed' };
  });
}

/** What each exported gold answer rests on. */
export function exportedBases({ labels, histories }: ExportedTopic): GoldBasis[] {
  const settled = new Set(labels.map(({ citance }) => citance));
  return histories.filter(({ citance }) => settled.has(citance)).map(goldBasis);
}
