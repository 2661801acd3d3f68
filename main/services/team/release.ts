import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { RELEASE_FILE } from '../../../app/formats/import/layout.ts';
import { writeHistory } from '../../../app/formats/jsonl/history.ts';
import { byText } from '../../../app/model/identity.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { PROJECT } from '../../../app/model/revision.ts';
import { IN_MEMORY } from '../../store/connection.ts';
import { Store } from '../../store/store.ts';
import { exportOutputs } from '../corpus/export-outputs.ts';
import { currentBody } from '../project/chains.ts';
import { DEFAULT_GUIDELINES } from '../project/default-guidelines.ts';
import { schemeOf } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';
import type { Outputs } from '../write-outputs.ts';
import { measureAgreement } from './agreement.ts';
import { dataSheet, guidelinesPage } from './data-sheet.ts';
import { NO_DISGUISE } from './pseudonyms.ts';
import { disguiseOf, releaseRows } from './release-rows.ts';
import { answerTable, citanceTable, goldBases } from './release-tables.ts';

const PARTS = {
  gold: { format: 'csv', labels: 'gold' },
  annotators: { format: 'csv', labels: 'answers' },
  corpus: { format: 'corpus', labels: 'gold' },
} as const;

/** In the format of `sha256sum`. */
function checksums(outputs: Outputs): string {
  return [...outputs]
    .sort(([a], [b]) => byText(a, b))
    .map(([path, content]) => `${createHash('sha256').update(content).digest('hex')}  ${path}\n`)
    .join('');
}

/** What an earlier release left behind would be published with this one, perhaps under a real name. */
function refuseLeftovers(folder: string, outputs: Outputs): void {
  const written = new Set([...outputs.keys()].map((path) => path.normalize('NFC')));
  const leftover = Object.keys(PARTS)
    .map((part) => join(folder, part))
    .filter(existsSync)
    .flatMap((part) => readdirSync(part, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'))
    .find((path) => !written.has(path.normalize('NFC')));
  if (leftover) {
    throw new Refusal(
      'bad-input',
      `${folder}: it holds ${leftover}, which is not part of this release. Choose an empty folder.`,
    );
  }
}

/**
 * The files of a release bundle. All are drawn from a project that holds only the released rows, so none can say more
 * than those rows do, and a project imported from the bundle releases the same bytes.
 */
export async function releaseOutputs(
  workspace: Workspace,
  { folder, pseudonyms }: { folder: string; pseudonyms: boolean },
  job: Job,
): Promise<Outputs> {
  const disguise = pseudonyms ? disguiseOf(workspace.store) : NO_DISGUISE;
  const rows = releaseRows(workspace.store, disguise);
  const store = new Store(IN_MEMORY, { create: true });
  try {
    store.add(rows);
    const report = await measureAgreement({ store, pool: workspace.pool }, job);
    const topics = store.topicIds().map((id) => loadTopic(store, id));
    const scheme = schemeOf(store);
    const guidelines = currentBody(store, { kind: 'guidelines', topic: PROJECT, subject: '' });
    const outputs: Outputs = new Map([
      ['DATASHEET.md', dataSheet(topics.length, topics.flatMap(goldBases), report, scheme)],
      ['GUIDELINES.md', guidelinesPage(guidelines?.text ?? DEFAULT_GUIDELINES, scheme)],
      ['citances.csv', citanceTable(topics)],
      ['answers.csv', answerTable(topics)],
      [RELEASE_FILE, writeHistory(rows)],
    ]);
    for (const [done, [part, choice]] of Object.entries(PARTS).entries()) {
      job.report({ step: `Writing ${part}`, done, total: Object.keys(PARTS).length });
      await breathe();
      job.signal.throwIfAborted();
      for (const [path, content] of exportOutputs(store, choice).outputs) outputs.set(`${part}/${path}`, content);
    }
    outputs.set('SHA256SUMS', checksums(outputs));
    refuseLeftovers(folder, outputs);
    return outputs;
  } finally {
    store.close();
  }
}
