import { z } from 'zod';
import { chosenPath, request, type ChosenPath } from './request.ts';

export interface ShellState {
  /** Null until they have given their name. */
  annotator: string | null;
  /** `id` stays when the file moves, and differs for a new file in its place. */
  project: { id: string; path: string; name: string; synced: boolean } | null;
  recent: { path: ChosenPath; name: string }[];
  /** What screens asked to have remembered for this project and annotator. */
  remembered: Record<string, unknown>;
  /** Why the project that was asked for at the start could not be opened. */
  problem: string | null;
}

export interface Snapshot {
  path: ChosenPath;
  project: string;
  at: string;
  reason: string;
  bytes: number;
  /** Null where they were not counted. */
  card: { topics: number; answers: number } | null;
}

/** Requests that the desktop shell answers itself. They need no open project. */
export const shellRequests = {
  'shell.state': request({}).replies<ShellState>(),
  'shell.setAnnotator': request({ name: z.string().trim().min(1).max(200) }).replies(),
  /** Shows a file dialog. The reply is empty if it was dismissed. */
  'shell.choose': request({
    what: z.enum(['files', 'file', 'folder', 'save']),
    title: z.string(),
    /** The suggested name when saving. */
    name: z.string().optional(),
    extensions: z.array(z.string()).optional(),
  }).replies<ChosenPath[]>(),
  'shell.open': request({ path: chosenPath, create: z.boolean() }).replies(),
  /** Opens the project that holds the example, which lies among the user's settings. */
  'shell.openExample': request({}).replies(),
  'shell.close': request({}).replies(),
  /** The automatic copies of every project, newest first. */
  'shell.snapshots': request({}).replies<Snapshot[]>(),
  /** Copies a snapshot to a new project file, and opens that. No file is ever replaced. */
  'shell.restore': request({ snapshot: chosenPath, as: chosenPath }).replies(),
  /** Shows a file in the system's file manager. */
  'shell.reveal': request({ path: chosenPath }).replies(),
  'shell.remember': request({ key: z.string(), value: z.json() }).replies(),
  /** The reply to a `leaving` event. It names what could not be saved, such as "Your summary of C02-1025". */
  'shell.finished': request({ unsaved: z.array(z.string()) }).replies(),
};
