import type { ExportChoice } from '../../../app/api/corpus.ts';
import { dataSetCard, type CardFacts } from '../../../app/formats/dataset/card.ts';
import { CITANCES_FILE, CORPUS_FILE, PAPERS_FILE, SCHEME_FILE } from '../../../app/formats/dataset/data-set.ts';
import { splitsOf } from '../../../app/formats/dataset/splits.ts';
import { sciFactWriter } from '../../../app/formats/dataset/write-scifact.ts';
import { citanceLine, paperLine, type WrittenCitance } from '../../../app/formats/dataset/write.ts';
import { jsonLines } from '../../../app/formats/jsonl/lines.ts';
import { goldBasis } from '../../../app/history/labels.ts';
import type { FacetScheme } from '../../../app/model/facets.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { schemeSchema } from '../../../app/model/scheme-schema.ts';
import { widenedScheme } from '../../../app/model/widened-scheme.ts';
import type { Store } from '../../store/store.ts';
import { contextIn } from '../annotate/context.ts';
import { schemeOf } from '../project/settings.ts';
import { paperOf } from '../project/topics.ts';
import type { ExportedTopic, Writer } from './exported-topics.ts';

function splitsIn(store: Store): Map<string, string> {
  const sql = "SELECT topic, min(json ->> '$.listing.cells.split') AS split FROM citances GROUP BY topic";
  const given = new Map(
    store.all<{ topic: string; split: string | null }>(sql).map(({ topic, split }) => [topic, split]),
  );
  return splitsOf(store.topicIds().map((id) => ({ id, split: given.get(id) ?? undefined })));
}

/** The scheme with the questions that only older answers have. One that ever had several values is a list throughout. */
function schemeInFull(store: Store): FacetScheme {
  const sql = `SELECT DISTINCT json -> '$.body.answer.questions' AS json FROM revisions
    WHERE kind IN ('judgement', 'ruling') AND json -> '$.body.answer.questions' IS NOT NULL ORDER BY 1`;
  const choices = store.json<Record<string, string[]>>(sql);
  const { scheme } = widenedScheme(schemeOf(store), { facets: [], choices });
  const questions = scheme.questions?.map((one) => ({
    ...one,
    multiple: one.multiple || choices.some((given) => (given[one.id]?.length ?? 0) > 1),
  }));
  return { ...scheme, questions };
}

function writtenCitances(
  store: Store,
  topic: ExportedTopic,
  { annotator, text = true }: ExportChoice,
): WrittenCitance[] {
  const citing = new Map<string, Paper | null>();
  const gold = new Map(
    annotator === undefined
      ? topic.labels.map(({ citance, revision }) => [citance, topic.revisions.get(revision)!])
      : [],
  );
  return topic.citances.map((citance, index) => {
    if (text && !citing.has(citance.citing)) citing.set(citance.citing, paperOf(store, topic.id, citance.citing));
    const { before = '', after = '' } = (text && contextIn(citing.get(citance.citing)!, citance)) || {};
    const history = topic.histories[index]!;
    const answers = history.judgements.flatMap(({ forked, current: { author, body } }) =>
      body && !forked && author === (annotator ?? author) ? { author, body } : [],
    );
    const stands = gold.get(citance.id);
    return {
      citance,
      before,
      after,
      answers,
      gold: stands?.body ? { author: stands.author, body: stands.body, basis: goldBasis(history) } : null,
    };
  });
}

export function dataSetWriter(store: Store, choice: ExportChoice): Writer {
  const [scheme, splits, withText] = [schemeInFull(store), splitsIn(store), choice.text ?? true];
  const topics: CardFacts['topics'] = [];
  return {
    topic(topic) {
      const { id, paper, summaries } = topic;
      const [split, citances] = [splits.get(id)!, writtenCitances(store, topic, choice)];
      const [answers, gold] = [
        citances.flatMap((one) => one.answers).length,
        citances.filter((one) => one.gold).length,
      ];
      topics.push({ split, license: paper.license, citances: citances.length, answers, gold });
      return new Map([
        [PAPERS_FILE, jsonLines([paperLine(paper, summaries, withText)])],
        [CITANCES_FILE, jsonLines(citances.map((citance) => citanceLine(paper, citance, split, scheme)))],
      ]);
    },
    *rest() {
      const questions = new Map(scheme.questions?.map(({ id, multiple }) => [id, multiple]));
      yield new Map([
        [SCHEME_FILE, `${JSON.stringify(schemeSchema.parse(schemeOf(store)), null, 2)}\n`],
        ['README.md', dataSetCard({ scheme, withText, questions, topics })],
      ]);
    },
  };
}

export function sciFactFiles(store: Store): Writer {
  const [writer, splits] = [sciFactWriter(store.topicIds(), schemeOf(store)), splitsIn(store)];
  return {
    topic({ id, paper, citances, labels }) {
      const answers = new Map(labels.map(({ citance, answer }) => [citance, answer]));
      const lines = writer.topic(
        paper,
        citances.map((citance) => [citance, answers.get(citance.id)]),
        splits.get(id)!,
      );
      return new Map([[CORPUS_FILE, lines]]);
    },
    rest: () => [writer.claims()],
  };
}
