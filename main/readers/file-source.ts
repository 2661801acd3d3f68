import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Source } from '../../app/formats/streams.ts';
import type { Report } from '../../app/model/progress.ts';
import { refusalAt } from '../../app/model/refusal.ts';

/** Small, because a chunk of gzip may unpack to a thousand times its size. */
const CHUNK_BYTES = 64 * 1024;
const CHUNKS_PER_REPORT = 64;
const MEGABYTE = 1e6;

/** A file to be read in chunks. Progress is in megabytes. */
export function fileSource(path: string, report?: Report): Source {
  const stats = statSync(path);
  if (!stats.isFile()) {
    throw refusalAt(
      'bad-input',
      path,
      `this is ${stats.isDirectory() ? 'a folder' : 'a pipe or device'}. Choose a file.`,
    );
  }
  const [step, total] = [`Reading ${basename(path)}`, Math.ceil(stats.size / MEGABYTE)];
  function* chunks(): Generator<Uint8Array> {
    const file = openSync(path, 'r');
    try {
      for (let count = 1; ; count++) {
        const chunk = new Uint8Array(CHUNK_BYTES);
        const length = readSync(file, chunk);
        if (length === 0) return;
        yield chunk.subarray(0, length);
        if (count % CHUNKS_PER_REPORT === 0)
          report?.({ step, done: Math.floor((count * CHUNK_BYTES) / MEGABYTE), total });
      }
    } finally {
      closeSync(file);
    }
  }
  return { name: path, chunks };
}
