import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { LowSync } from 'lowdb';
import { JSONFileSync } from 'lowdb/node';
import { z } from 'zod';
import { log } from './log.ts';

const preferencesSchema = z.object({
  annotator: z.string().nullable().default(null),
  /** Paths of projects, the latest first. */
  recent: z.array(z.string()).default([]),
  /** The project that was open when the window closed. */
  reopen: z.string().nullable().default(null),
  /** Where the last file dialog ended. */
  folder: z.string().nullable().default(null),
  window: z.object({ width: z.number(), height: z.number(), maximized: z.boolean() }).nullable().default(null),
  /** Places, drafts and pane sizes, by project and annotator. */
  remembered: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
});

export type Preferences = LowSync<z.infer<typeof preferencesSchema>>;

export function openPreferences(folder: string): Preferences {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, 'preferences.json');
  const file = new JSONFileSync<Preferences['data']>(path);
  try {
    return new LowSync(file, preferencesSchema.parse(file.read() ?? {}));
  } catch (error) {
    log('warn', 'The preferences could not be read, and were set aside', error);
    renameSync(path, `${path}.damaged`);
    return new LowSync(file, preferencesSchema.parse({}));
  }
}

/** Preferences are a convenience: failing to write them must never stop the work on a project. */
export function changePreferences(preferences: Preferences, change: (data: Preferences['data']) => void): void {
  change(preferences.data);
  try {
    preferences.write();
  } catch (error) {
    log('warn', 'The preferences could not be written', error);
  }
}
