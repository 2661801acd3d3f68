import type { InputOf } from '../../../app/api/table.ts';
import { replaceSentences } from '../../../app/model/edit-sentences.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { editionChains, editionRows } from '../project/editions.ts';
import { editionId } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';

/** Makes a new edition. Answers stay stored on the old one, and carry over when they are read. */
export function repairSentences(workspace: Workspace, input: InputOf<'repair.sentences'>): void {
  const { topic, first, count, texts } = input;
  const paper = workspace.store.paper(input.paper);
  if (!paper || editionId(workspace.store, topic, paper.work) !== paper.id || first + count > paper.sentences.length) {
    throw new Refusal('not-found', 'The paper has changed meanwhile. Look at the sentence again.');
  }
  if (paper.origin === 'corpus') {
    throw new Refusal(
      'not-allowed',
      `${paper.work} came from a corpus, whose sentences must stay as they are numbered.`,
    );
  }
  const edition = replaceSentences(paper, first, count, texts);
  if (edition.id === paper.id) return;
  workspace.add(editionRows(topic, edition, editionChains(workspace.store, topic).get(paper.work), workspace));
}
