import type { LabelledTopic } from '../app/model/topic.ts';
import { loadInputs } from '../main/services/import/import-inputs.ts';
import { labelledTopics } from '../main/services/project/topics.ts';
import { Workspace } from '../main/services/workspace.ts';

/** The topics in these folders with their answers, as the command line reads them. */
export async function readTopics(...paths: string[]): Promise<LabelledTopic[]> {
  const workspace = new Workspace();
  try {
    await loadInputs(workspace, paths, { signal: workspace.closed, report: () => undefined });
    return labelledTopics(workspace.store, { use: 'best' });
  } finally {
    await workspace.close();
  }
}
