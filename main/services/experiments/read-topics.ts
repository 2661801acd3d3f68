import type { FacetScheme } from '../../../app/model/facets.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import type { Store } from '../../store/store.ts';
import { loadInputs } from '../import/import-inputs.ts';
import { schemeOf } from '../project/settings.ts';
import { labelledTopics } from '../project/topics.ts';
import { Workspace, type Job } from '../workspace.ts';

/** Topics with the answers that count for training and scoring. */
export interface TopicSet {
  topics: LabelledTopic[];
  scheme: FacetScheme;
}

export function topicSetOf(store: Store): TopicSet {
  return { topics: labelledTopics(store, { use: 'best' }), scheme: schemeOf(store) };
}

/** Reads inputs into a workspace of their own, so that two sets never mix. */
export async function readTopics(
  paths: readonly string[],
  job: Job,
  { runs = false } = {},
): Promise<TopicSet & { notices: Notice[] }> {
  const workspace = new Workspace();
  try {
    const { notices } = await loadInputs(workspace, paths, job, { runs });
    return { ...topicSetOf(workspace.store), notices };
  } finally {
    await workspace.close();
  }
}
