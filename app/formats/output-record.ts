import { z } from 'zod';

/** In an output folder, this lists what Citespan wrote there. */
export const RECORD_FILE = '.citespan-outputs.json';
/** Beside the outputs, this folder keeps the files that they replaced. */
export const REPLACED_FOLDER = 'citespan-replaced';

const entrySchema = z.object({
  sha256: z.string(),
  /** The command that wrote it, with its project if it has one. */
  by: z.string(),
  /** It holds a model's proposals. */
  run: z.boolean(),
});
export type OutputEntry = z.infer<typeof entrySchema>;

/** By path within the folder, with `/` between its parts. */
export type OutputRecord = Map<string, OutputEntry>;

const recordSchema = z.object({ files: z.array(entrySchema.extend({ path: z.string() })) });

/** A record that cannot be read vouches for nothing, which leaves every file someone else's. */
export function parseRecord(text: string): OutputRecord {
  try {
    return new Map(recordSchema.parse(JSON.parse(text)).files.map(({ path, ...entry }) => [path, entry]));
  } catch {
    return new Map();
  }
}

export function recordText(record: OutputRecord): string {
  const lines = [...record.keys()].sort().map((path) => JSON.stringify({ path, ...record.get(path) }));
  return `{"files": [\n${lines.join(',\n')}\n]}\n`;
}
