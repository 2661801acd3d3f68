import type { Written } from '../../../app/api/request.ts';
import { RANKINGS_FILE } from '../../../app/formats/dataset/rankings.ts';
import { distinctNames } from '../../../app/formats/distinct-names.ts';
import { jsonLines } from '../../../app/formats/jsonl/lines.ts';
import { runFiles } from '../../../app/formats/scisumm/task1.ts';
import { writeIntoFolder, type Outputs } from '../outputs/write.ts';
import type { Job, Workspace } from '../workspace.ts';
import type { TopicRun } from './run.ts';

function rankedLines({ proposals }: TopicRun): Outputs {
  return new Map([[RANKINGS_FILE, jsonLines(proposals.map(({ line }) => line))]]);
}

/** Writes a run as it is made, and counts its citances. */
export async function writeRun(
  workspace: Workspace,
  topics: AsyncIterable<TopicRun>,
  { out, format }: { out: string; format: 'csv' | 'jsonl' },
  { signal }: Job,
): Promise<Written & { citances: number }> {
  const distinct = distinctNames();
  const table = ({ topic, proposals }: TopicRun): Outputs => {
    const answers = new Map(proposals.map(({ citance, answer }) => [citance, answer]));
    return runFiles([{ ...topic, citances: topic.citances.filter(({ id }) => answers.has(id)), answers }], distinct);
  };
  const destination = { path: out, by: 'propose', run: true, signal };
  const { result, ...written } = await writeIntoFolder(workspace, destination, async (draft) => {
    let citances = 0;
    for await (const run of topics) {
      await draft.add(format === 'csv' ? table(run) : rankedLines(run));
      citances += run.proposals.length;
    }
    return citances;
  });
  return { citances: result, ...written };
}
