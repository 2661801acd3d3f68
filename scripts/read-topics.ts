import type { LabelledTopic } from '../app/model/topic.ts';
import { importInputs } from '../main/services/corpus/import-inputs.ts';
import { labelledTopics } from '../main/services/project/topics.ts';
import { Workspace } from '../main/services/workspace.ts';

/** The topics in these folders with their answers, as the command line reads them. */
export async function readTopics(...paths: string[]): Promise<LabelledTopic[]> {
  const workspace = new Workspace();
  try {
    await importInputs(
      workspace,
      paths,
      { signal: workspace.closed, report: () => undefined },
      { referenceOnly: true },
    );
    return labelledTopics(workspace.store, { use: 'best' });
  } finally {
    await workspace.close();
  }
}
