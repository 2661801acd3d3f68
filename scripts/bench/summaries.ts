import { dispatch } from '../../main/services/dispatch.ts';
import { Workspace } from '../../main/services/workspace.ts';
import { atMost, percentile, type Line } from './line.ts';

/** Times the request that the Summarize screen sends, once for each topic after its summary has been shown. */
export async function summariesBench(path: string): Promise<Line[]> {
  const workspace = new Workspace({ path, annotator: 'bench' });
  try {
    const times = [];
    for (const { id: topic } of await dispatch(workspace, 'project.topics', {})) {
      await dispatch(workspace, 'summary.generated', { topic });
      const start = performance.now();
      await dispatch(workspace, 'summary.regenerate', { topic });
      times.push(performance.now() - start);
    }
    return [atMost(`Regenerating a summary, 95th percentile of ${times.length}`, percentile(times, 0.95), 100)];
  } finally {
    await workspace.close();
  }
}
