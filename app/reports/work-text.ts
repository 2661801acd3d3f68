import type { Revision, RevisionKind } from '../model/revision.ts';
import { counted, someOf } from '../model/wording.ts';

const NOUNS: Partial<Record<RevisionKind, [one: string, several?: string]>> = {
  judgement: ['answer'],
  ruling: ['ruling'],
  repair: ['repair'],
  repairRequest: ['repair'],
  edition: ['paper'],
  pdf: ['PDF'],
  summary: ['summary', 'summaries'],
  summaryEdits: ['edited summary', 'edited summaries'],
};

/** Names revisions for a message: "16 answers by A in C00-2123; 1 ruling by Lead in C00-2123". */
export function workText(revisions: readonly Revision[]): string {
  const groups = Map.groupBy(revisions, ({ kind, author }) => JSON.stringify([NOUNS[kind], author]));
  const parts = [...groups.values()].map((group) => {
    const { kind, author } = group[0]!;
    const things = new Set(group.map((one) => JSON.stringify([one.kind, one.topic, one.subject])));
    const topics = [...new Set(group.flatMap(({ topic }) => topic || []))];
    const what = counted(things.size, ...(NOUNS[kind] ?? ['setting']));
    return [what, author && `by ${author}`, topics.length > 0 && `in ${someOf(topics)}`].filter(Boolean).join(' ');
  });
  return parts.join('; ');
}
