import { resolve } from 'node:path';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Retrofitting } from '../../jobs/vectors/retrofit-file.ts';
import type { Job, Workspace } from '../workspace.ts';
import { staged } from './staged.ts';

/** Writes the file's vectors with synonyms drawn together. Without a lexicon, WordNet gives the synonyms. */
export function retrofitVectors(
  { pool }: Workspace,
  { file, lexicon, out }: { file: string; lexicon?: string; out: string },
  job: Job,
): Promise<Retrofitting> {
  if (lexicon !== undefined && resolve(lexicon) === resolve(out)) {
    throw new Refusal('bad-input', `${out}: the vectors would replace this lexicon. Give --out another name.`);
  }
  return staged(out, (aside) =>
    pool.run('vectors', 'retrofit', { file, lexicon, out: aside }, { ...job, lane: 'batch' }),
  );
}
