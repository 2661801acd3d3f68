import type { Fork, ForkVersion } from '../../../app/api/team.ts';
import { standingsBySubject } from '../../../app/history/heads.ts';
import { liveAnswers, type Wording } from '../../../app/history/repairs.ts';
import { citanceNumber, sameWording } from '../../../app/model/citance.ts';
import { textOf } from '../../../app/model/paper.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { counted } from '../../../app/model/wording.ts';
import type { Store } from '../../store/store.ts';
import { decidedRepair } from '../annotate/repair-revisions.ts';
import { repairedIn, type Repaired } from '../project/citances.ts';
import type { Workspace } from '../workspace.ts';

export const stamp = ({ id, author, at }: Revision): Pick<ForkVersion, 'id' | 'author' | 'at'> => ({
  id,
  author,
  at: at ?? null,
});

/** The citance as it stands, under its own id, and then each rival. */
function wordings({ listed, wording, rivals, chains }: Repaired): (ReturnType<typeof stamp> & Wording)[] {
  const source = chains.repairs.findLast(
    ({ body }) => body?.rejected === false && sameWording(body.text, wording.text),
  );
  return [
    { author: '', at: null, ...(source && stamp(source)), id: listed.id, ...wording },
    ...rivals.map((rival) => ({ ...listed, rejected: false, ...rival.body, ...stamp(rival) })),
  ];
}

export function repairForks(store: Store, topic: string): Fork[] {
  return [...repairedIn(store, topic).values()]
    .filter(({ rivals }) => rivals.length > 0)
    .map((repaired) => {
      const answers = liveAnswers(repaired.chains.answers).filter(({ kind }) => kind === 'judgement').length;
      const rejection = `Rejects the citance${answers > 0 ? `, and leaves out ${counted(answers, 'answer')}` : ''}`;
      const versions = wordings(repaired).map(({ id, author, at, text, rejected }, index) => ({
        ...{ id, author, at, outline: null, text: rejected ? '' : text },
        effect: rejected ? rejection : index === 0 ? 'As it stands' : 'Another text',
      }));
      const title = `Citance ${citanceNumber(repaired.listed)} of ${topic}`;
      return { kind: 'repair', topic, subject: repaired.listed.id, title, text: '', versions };
    });
}

/** False if `keep` is no version of a disputed citance. */
export function settleRepair(workspace: Workspace, topic: string, keep: string): boolean {
  for (const repaired of repairedIn(workspace.store, topic).values()) {
    const kept = repaired.rivals.length > 0 && wordings(repaired).find(({ id }) => id === keep);
    if (!kept) continue;
    workspace.add({ revisions: [decidedRepair(workspace, repaired.listed, kept)] });
    return true;
  }
  return false;
}

/** Papers whose sentences were repaired in two places. Each version shows the sentences that another lacks. */
export function editionForks(store: Store, topic: string): Fork[] {
  const forked = [...standingsBySubject(store.revisions('edition', topic))].filter(([, { forked }]) => forked);
  return forked.map(([subject, { heads }]) => {
    const sentences = heads.map(({ body }) => {
      const paper = body && store.paper(body.paper);
      return new Set(paper ? [paper.title, ...paper.sentences.map((sentence) => textOf(paper, sentence))] : []);
    });
    const versions = heads.map((head, index) => {
      const own = [...sentences[index]!].filter((text) => sentences.some((other) => !other.has(text)));
      return { ...stamp(head), outline: null, text: own.join('\n') };
    });
    return { kind: 'edition', topic, subject, title: `The sentences of ${subject}`, text: '', versions };
  });
}
