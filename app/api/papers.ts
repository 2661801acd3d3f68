import { z } from 'zod';
import type { Box } from '../model/box.ts';
import type { Citance } from '../model/citance.ts';
import type { Identifiers, Paper } from '../model/paper.ts';
import type { Notice } from '../model/refusal.ts';
import { chosenPath, request } from './request.ts';

/** A file that `papers.read` has read, by its path. */
const file = z.string();
const sids = z.array(z.int().nonnegative());

/** What overrules the details that were read of a paper. Authors are a list as typed. */
const typed = z.object({ title: z.string(), authors: z.string(), year: z.string() }).partial();

/** How to make a topic of files that were read, or to add them to one. */
const planSchema = z.object({
  topic: z.string(),
  /** Null where the project already has the topic. */
  reference: file.nullable(),
  /** Of the reference paper. */
  typed,
  /** Citing papers and lists of citances. */
  files: z.array(
    z.object({
      file,
      /** The reference paper's place in this bibliography, where a person pointed to it. */
      entry: z.int().nonnegative().optional(),
      /** Sentences that a person marked as citances, or as none. */
      added: sids.default([]),
      dropped: sids.default([]),
    }),
  ),
});
export type TopicPlan = z.output<typeof planSchema>;

/** How to link the papers of a folder with each other, and with those of the project. */
const folderSchema = z.object({
  files: z.array(file),
  typed: z.array(typed.extend({ id: z.string() })),
  /** Sentences that a person marked as no citances. */
  dropped: z.array(z.object({ topic: z.string(), citing: z.string(), sid: z.int().nonnegative() })),
});
export type FolderPlan = z.output<typeof folderSchema>;

export interface FolderCiter {
  id: string;
  citances: CitingReview['citances'];
}

export interface FolderPaper extends Pick<Paper, 'title' | 'authors' | 'year'>, Identifiers {
  id: string;
  /** The files that hold it, the best first. None if it came with earlier ones. */
  files: string[];
  /** Whether the project has it as a topic already. */
  isTopic: boolean;
  citedBy: FolderCiter[];
}

export interface FolderReview {
  papers: FolderPaper[];
  notices: Notice[];
}

export interface FileCard {
  file: string;
  kind: 'paper' | 'list' | 'references' | 'unusable';
  /** Its name without the ending. */
  work: string;
  title: string;
  notices: Notice[];
}

export interface CitingReview {
  file: string;
  work: string;
  /** The reference paper's entry in its bibliography. */
  entry: { index: number; text: string } | null;
  citances: (Pick<Citance, 'text' | 'marker' | 'sids'> & { isNew: boolean })[];
}

/** What a plan comes to. */
export interface TopicReview extends Pick<Paper, 'title' | 'authors' | 'year'> {
  topic: string;
  sentences: number;
  /** Each citing paper, and each list of citances with an empty `work`. */
  citing: CitingReview[];
  /** Files that the plan cannot take, and copies that it takes once. */
  notices: Notice[];
}

export interface CitedPaper {
  /** Of some files, the one that most of the others cite. */
  file: string | null;
  /** A topic of the project that still more of them cite. */
  topic: string | null;
}

export interface FileText {
  sentences: { sid: number; text: string }[];
  bibliography: { label: string; text: string }[];
}

export const paperRequests = {
  /** Reads files and folders, and keeps what it read until `papers.forget`. */
  'papers.read': request({ paths: z.array(chosenPath) }).replies<FileCard[]>(),
  /** False for what is to be imported. */
  'papers.arePapers': request({ paths: z.array(chosenPath) }).replies<boolean>(),
  'papers.cited': request({ files: z.array(file) }).replies<CitedPaper>(),
  'papers.text': request({ file }).replies<FileText>(),
  'papers.review': request(planSchema.shape).replies<TopicReview>(),
  'papers.add': request(planSchema.shape).replies<TopicReview>(),
  'papers.reviewFolder': request(folderSchema.shape).replies<FolderReview>(),
  /** Makes or extends these topics, and replies with them. */
  'papers.addFolder': request({ ...folderSchema.shape, topics: z.array(z.string()) }).replies<FolderReview>(),
  'papers.forget': request({}).replies(),
  /** The works of a topic whose PDF is at hand. */
  'papers.withPdf': request({ topic: z.string() }).replies<string[]>(),
  /** A work's PDF, with the boxes of each sentence of its current edition: one for each line, none if it was not found. */
  'papers.pdf': request({ topic: z.string(), work: z.string() }).replies<{ bytes: Uint8Array; boxes: Box[][] }>(),
};
