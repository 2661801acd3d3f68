import { resolve } from 'node:path';
import type { TopicPlan, TopicReview } from '../../../app/api/papers.ts';
import { noticeLine, Refusal, refusalAt, type Notice } from '../../../app/model/refusal.ts';
import { editionId } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';
import { readFiles, type Wanted } from './files.ts';
import { filesAt } from './paths.ts';
import { planTopic } from './topic-plan.ts';

export interface TopicFiles extends Pick<TopicPlan, 'topic' | 'typed'> {
  reference?: string;
  /** Files and folders. */
  citing: string[];
  citances?: string;
  /** Changes nothing if any file is unusable or cites nothing. */
  strict?: boolean;
}

/** Reads files and adds them as a topic, or to one, without a review. The notices include those of reading. */
export async function addTopic(workspace: Workspace, input: TopicFiles, job: Job): Promise<TopicReview> {
  const { topic, typed, reference, citances } = input;
  if (reference === undefined && !editionId(workspace.store, topic, topic)) {
    throw new Refusal('not-found', `The project has no topic "${topic}". Give its reference paper.`, {
      options: ['reference'],
    });
  }
  const unlisted: Notice[] = [];
  const named = [reference ?? [], citances ?? [], input.citing.flatMap((path) => filesAt(path, unlisted))].flat();
  const files = [...Map.groupBy(named, (file) => resolve(file)).values()].map(([file]) => file!);
  const wanted = files.map((file): Wanted => ({ file, kind: file === citances ? 'list' : 'paper' }));
  const cards = await readFiles(workspace, wanted, job);
  const usable = cards.filter(({ kind }) => kind !== 'unusable').map(({ file }) => file);
  const read = [
    ...unlisted.filter(({ file }) => resolve(file) !== resolve(citances ?? '')),
    ...cards.flatMap(({ notices }) => notices),
  ];
  const refusal = (notices: Notice[], ...ending: string[]): Refusal =>
    new Refusal('bad-input', [...notices.map(noticeLine), ...ending].join('\n'));
  const vital = [reference, citances].find((file) => file !== undefined && !usable.includes(file));
  if (usable.includes(`${reference}#1`)) {
    throw refusalAt(
      'bad-input',
      reference!,
      'it holds several papers. Give one as the reference paper, or add them all as a folder.',
    );
  }
  if (vital !== undefined) throw refusal(read.filter(({ file }) => file === vital));
  if (usable.length === 0) throw refusal(read, 'No file could be used, so nothing was added.');

  const { review, save } = planTopic(workspace, {
    topic,
    typed,
    reference: reference ?? null,
    files: usable.filter((file) => file !== reference).map((file) => ({ file, added: [], dropped: [] })),
  });
  const uncited = review.citing
    .filter((paper) => paper.citances.length === 0)
    .map(({ file, entry }): Notice => {
      const message = entry
        ? 'no citation was found: its bibliography lists the reference paper, but no sentence points there. Select the citance in the window, or give it in a list of citances.'
        : 'no citation of the reference paper was found. Check its title, authors and year, or point to its bibliography entry in the window.';
      return { level: 'refused', file, place: '', message };
    });
  const notices = [...read, ...review.notices, ...uncited];
  const refused = notices.filter(({ level }) => level === 'refused');
  if (input.strict && refused.length > 0)
    throw refusal(refused, 'Nothing was added, because a strict run takes all or nothing.');
  await save(job);
  return { ...review, notices: [...read, ...review.notices, ...uncited] };
}
