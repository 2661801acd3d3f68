import { randomUUID } from 'node:crypto';
import type { RemovedTopic } from '../../../app/api/project.ts';
import { documentId } from '../../../app/formats/tac/document.ts';
import { renamedTopic } from '../../../app/history/renamed-topic.ts';
import { BATCH } from '../../../app/model/batch.ts';
import { contentId } from '../../../app/model/identity.ts';
import { sealPaper } from '../../../app/model/paper.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Rows, Source } from '../../../app/model/rows.ts';
import { dropProposals, keepProposals, keptProposals } from '../../store/kept-proposals.ts';
import { shelf, type Shelf } from '../../store/shelf.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { editionChains, editionRows } from './editions.ts';
import { countsOf } from './counts.ts';
import { referencePaper } from './topics.ts';

type Binned = Omit<Rows, 'sources'> & { sources: (Omit<Source, 'bytes'> & { base64: string | null })[] };

/** Removed topics stay here, whole, for as long as the project lasts. No copy that is sent holds them. */
const binOf = (store: Store): Shelf<RemovedTopic, Binned> => shelf(store, 'bin');

export const removedTopics = (store: Store): RemovedTopic[] => binOf(store).cards().reverse();

/** Takes every row of a topic out of the project. Call this in a transaction. */
function takeOut(store: Store, topic: string): Rows {
  if (store.local(BATCH)) {
    throw new Refusal('not-allowed', "This file is a batch, and its topics are the lead's. Ask your lead.");
  }
  referencePaper(store, topic);
  const revisions = store.allRevisions(topic);
  const named = (key: 'paper' | 'source'): string[] => [
    ...new Set(revisions.flatMap(({ body }) => (body as Record<string, string> | null)?.[key] ?? [])),
  ];
  const answered = revisions.flatMap(({ body }) =>
    body && 'answer' in body && 'paper' in body.answer ? body.answer.paper : [],
  );
  const papers = [...new Set([...named('paper'), ...answered])].flatMap((id) => store.paper(id) ?? []);
  const sources = [...named('source'), ...papers.map(documentId)].flatMap((id) => store.source(id) ?? []);
  const citances = store.citances(topic);
  const ids = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  store.remove({
    revisions: ids(revisions),
    papers: ids(papers),
    sources: ids(sources),
    citances: citances.map(contentId),
  });
  return { revisions, papers, sources, citances };
}

function refuseTaken(store: Store, topic: string): void {
  if (!store.topicIds().includes(topic)) return;
  throw new Refusal('bad-input', `The project has a topic ${topic} already. Rename or remove that one first.`);
}

function announced<Result>(workspace: Workspace, work: () => Result): Result {
  const result = workspace.store.transaction(work);
  workspace.emit({ type: 'changed', topics: null, kinds: null });
  return result;
}

export function removeTopic(workspace: Workspace, topic: string): RemovedTopic {
  const { store } = workspace;
  return announced(workspace, () => {
    const { title } = referencePaper(store, topic);
    const rows = takeOut(store, topic);
    const card = {
      id: randomUUID(),
      topic,
      title,
      answers: countsOf(rows).judgements,
      at: workspace.now().toISOString(),
    };
    const sources = rows.sources.map(({ bytes, ...rest }) => ({
      ...rest,
      base64: bytes && Buffer.from(bytes).toString('base64'),
    }));
    binOf(store).put(card.id, card, { ...rows, sources });
    return card;
  });
}

export function restoreTopic(workspace: Workspace, id: string): void {
  const { store } = workspace;
  announced(workspace, () => {
    const [card, rows] = [removedTopics(store).find((one) => one.id === id), binOf(store).content(id)];
    if (!card || !rows) throw new Refusal('not-found', 'That topic has been brought back already.');
    refuseTaken(store, card.topic);
    const sources = rows.sources.map(({ base64, ...rest }) => ({
      ...rest,
      bytes: base64 === null ? null : Buffer.from(base64, 'base64'),
    }));
    store.add({ ...rows, sources });
    binOf(store).remove(id);
  });
}

/** A new title is a new edition of the paper. A new id gives every row of the topic a new key. */
export function renameTopic(
  workspace: Workspace,
  { topic, id, title }: Record<'topic' | 'id' | 'title', string>,
): void {
  const { store } = workspace;
  announced(workspace, () => {
    if (id !== topic) {
      refuseTaken(store, id);
      if (store.revisions('handout', topic).length > 0) {
        const cause = 'it was handed out under that id, and the answers would come back to it';
        throw new Refusal('not-allowed', `The id of ${topic} must stay: ${cause}. Its title can be changed.`);
      }
      const rows = takeOut(store, topic);
      const renamed = renamedTopic(rows, topic, id);
      store.add(renamed);
      const ids = new Map(rows.citances.map((citance, at) => [citance.id, renamed.citances[at]!.id]));
      const proposals = keptProposals(store, ['topic', topic]);
      dropProposals(store, ['topic', topic]);
      keepProposals(
        store,
        proposals.map((one) => ({ ...one, topic: id, citance: ids.get(one.citance) ?? one.citance })),
      );
    }
    const paper = referencePaper(store, id);
    if (paper.title === title) return;
    const edition = sealPaper({ ...paper, title });
    const text = store.source(documentId(paper));
    store.add({
      ...editionRows(id, edition, editionChains(store, id).get(id), workspace),
      sources: text ? [{ ...text, id: documentId(edition) }] : [],
    });
  });
}
