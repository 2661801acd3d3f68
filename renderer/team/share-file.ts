import type { InputOf } from '../../app/api/table.ts';
import { toFileName } from '../../app/model/file-name.ts';
import { runJob } from '../shared/activity.svelte.ts';
import { call } from '../shared/api.svelte.ts';
import { notifyWritten, PROJECT_ENDING } from '../shared/project-files.ts';
import { session } from '../shared/session.svelte.ts';
import { counted, fileNameOf } from '../shared/wording.ts';

/** Asks where to write a snapshot or a batch, calls `onchosen`, and writes it. `suffix` follows the project's name. */
export async function shareFile(
  suffix: string,
  options: Omit<InputOf<'team.share'>, 'out'>,
  onchosen: () => void,
): Promise<void> {
  const name = `${toFileName(`${session.shell?.project?.name} ${suffix}`)}.${PROJECT_ENDING}`;
  const [out] = await call('shell.choose', {
    what: 'save',
    title: 'Save the file to send',
    name,
    extensions: [PROJECT_ENDING],
  });
  if (!out) return;
  onchosen();
  const report = await runJob('Writing the file', 'team.share', { ...options, out });
  if (!report) return;
  const { length } = report.missingPdfs;
  const missing = length > 0 ? ` ${counted(length, 'PDF')} could no longer be found.` : '';
  notifyWritten(
    `${fileNameOf(out.chosenPath)} is ready to send, with ${counted(report.citances, 'citance')}.${missing}`,
    out,
    report,
  );
}
