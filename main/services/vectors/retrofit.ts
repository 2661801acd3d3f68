import type { Retrofitting } from '../../engine/retrofit-file.ts';
import { writeOneFile } from '../outputs/write.ts';
import type { Job, Workspace } from '../workspace.ts';

/** Writes the file's vectors with synonyms drawn together. Without a lexicon, WordNet gives the synonyms. */
export async function retrofitVectors(
  workspace: Workspace,
  { file, lexicon, out }: { file: string; lexicon?: string; out: string },
  job: Job,
): Promise<Retrofitting & { warnings: string[] }> {
  const { result, warnings } = await writeOneFile(workspace, { path: out, by: 'vectors retrofit', ...job }, (aside) =>
    workspace.pool.run('vectors', 'retrofit', { file, lexicon, out: aside }, { ...job, lane: 'batch' }),
  );
  return { ...result, warnings };
}
