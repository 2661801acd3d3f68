import { z } from 'zod';
import type { TopicReview } from '../../app/api/papers.ts';
import { addTopic as addTopicTo } from '../services/papers/add-topic.ts';
import { command, oneOrMore, projectOptions, withWorkspace, wrongUsage, type Hooks } from './command.ts';

const addTopicOptions = projectOptions.extend({
  /** The topic's id. */
  id: z.string(),
  /** The cited paper: PDF, JATS, TEI, CL-SciSumm XML or text. A new topic needs it. */
  reference: z.string().optional(),
  /** Citing papers, or folders of them. */
  citing: oneOrMore(z.string()).default([]),
  /** A list of citances, as a table. */
  citances: z.string().optional(),
  /** The reference paper's title, if it is read wrongly. */
  title: z.string().optional(),
  /** Its authors, divided by commas or semicolons. */
  authors: z.string().optional(),
  year: z.union([z.string(), z.int()]).transform(String).optional(),
  /** Add nothing if any file is unusable or has no citation. */
  strict: z.boolean().optional(),
});
export type AddTopicOptions = z.input<typeof addTopicOptions> & Hooks;

export interface AddTopicResult extends Omit<TopicReview, 'citing'> {
  /** How many were found, and how many of those are new. */
  citances: number;
  added: number;
  citing: { file: string; id: string; citances: number }[];
}

/** Makes a topic from a paper and those that cite it, or adds citing papers to a topic. */
export function addTopic(options: AddTopicOptions): Promise<AddTopicResult> {
  return command(addTopicOptions, options, async ({ project, id, title, authors, year, ...files }, call) => {
    if (!files.reference && !files.citances && files.citing.length === 0) {
      throw wrongUsage(
        'Give a reference paper, citing papers or a list of citances.',
        'reference',
        'citing',
        'citances',
      );
    }
    const { citing, ...review } = await withWorkspace({ path: project, create: true }, (workspace) =>
      addTopicTo(workspace, { ...files, topic: id, typed: { title, authors, year } }, call),
    );
    call.notify(review.notices);
    const found = citing.flatMap(({ citances }) => citances);
    return {
      ...review,
      citances: found.length,
      added: found.filter(({ isNew }) => isNew).length,
      citing: citing.map(({ file, work, citances }) => ({ file, id: work, citances: citances.length })),
    };
  });
}
