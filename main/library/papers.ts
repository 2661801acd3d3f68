import { existsSync } from 'node:fs';
import { z } from 'zod';
import type { TopicReview } from '../../app/api/papers.ts';
import type { Notice } from '../../app/model/refusal.ts';
import { addPapers as addPapersTo } from '../services/papers/add-papers.ts';
import { addTopic as addTopicTo } from '../services/papers/add-topic.ts';
import { command, oneOrMore, paths, projectOptions, wholeNumber, wrongUsage } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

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

const addPapersOptions = projectOptions.extend({
  /** Papers, or folders of them. A BibTeX, RIS or CSL-JSON file among them supplies their details. */
  paths,
  /** How many papers must cite one for it to become a topic. */
  minCiting: wholeNumber(1).default(1),
  /** Make or extend only the topics with these ids. */
  only: oneOrMore(z.string()).optional(),
  /** Only show what would be added. */
  dryRun: z.boolean().optional(),
  /** Add nothing if any file is unusable. */
  strict: z.boolean().optional(),
});
export type AddPapersOptions = z.input<typeof addPapersOptions> & Hooks;

export interface AddPapersResult {
  /** Those that were read, and those of the project that they cite or are cited by. What is unknown is null. */
  papers: ({ id: string; title: string; authors: string[]; year: number | null; files: string[] } & Record<
    'doi' | 'pmid' | 'arxiv' | 'license',
    string | null
  >)[];
  /** `added` counts the citances that the topic did not have. */
  topics: { id: string; isNew: boolean; added: number; citing: { id: string; citances: number }[] }[];
  notices: Notice[];
}

/** Finds who cites whom among some papers, and makes a topic of each that others cite. Topics that exist are extended. */
export function addPapers(options: AddPapersOptions): Promise<AddPapersResult> {
  return command(addPapersOptions, options, async ({ project, ...folder }, call) => {
    const { papers, topics, notices } = await withWorkspace(
      folder.dryRun && !existsSync(project) ? {} : { path: project, create: true },
      (workspace) => addPapersTo(workspace, folder, call),
    );
    call.notify(notices);
    return {
      papers: papers.map(
        ({ id, title, authors, year, doi = null, pmid = null, arxiv = null, license = null, files }) => ({
          id,
          title,
          authors,
          year: Number.parseInt(year) || null,
          doi,
          pmid,
          arxiv,
          license,
          files,
        }),
      ),
      topics: topics.map(({ id, isTopic, citedBy }) => ({
        id,
        isNew: !isTopic,
        added: citedBy.flatMap(({ citances }) => citances).filter(({ isNew }) => isNew).length,
        citing: citedBy.map((citing) => ({ id: citing.id, citances: citing.citances.length })),
      })),
      notices,
    };
  });
}
