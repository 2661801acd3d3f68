import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { ExportChoice } from '../../../app/api/corpus.ts';
import { RELEASE_FILE } from '../../../app/formats/import/layout.ts';
import { writeHistory } from '../../../app/formats/jsonl/history.ts';
import { RECORD_FILE } from '../../../app/formats/output-record.ts';
import { citanceHistories, goldBasis } from '../../../app/history/labels.ts';
import { byText } from '../../../app/model/identity.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { PROJECT } from '../../../app/model/revision.ts';
import { IN_MEMORY } from '../../store/connection.ts';
import { Store } from '../../store/store.ts';
import { filesWithin, unchangedEntry, type Site } from '../outputs/placing.ts';
import type { Outputs } from '../outputs/write.ts';
import { currentBody } from '../project/chains.ts';
import { DEFAULT_GUIDELINES } from '../project/default-guidelines.ts';
import { schemeOf } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import { measureAgreement } from '../team/agreement.ts';
import type { Job, Workspace } from '../workspace.ts';
import { dataSheet, guidelinesPage } from './data-sheet.ts';
import { NO_DISGUISE } from './pseudonyms.ts';
import { disguiseOf, releaseRows } from './release-rows.ts';
import { answerTable, citanceTable, paperTable } from './release-tables.ts';

const PARTS = {
  gold: { format: 'csv', labels: 'gold' },
  annotators: { format: 'csv', labels: 'answers' },
  corpus: { format: 'corpus', labels: 'gold' },
  dataset: { format: 'dataset', labels: 'gold' },
} as const;

/** In the format of `sha256sum`. */
function checksums(outputs: Outputs): string {
  return [...outputs]
    .sort(([a], [b]) => byText(a, b))
    .map(([path, content]) => `${createHash('sha256').update(content).digest('hex')}  ${path}\n`)
    .join('');
}

/**
 * What lies in the folder would be published with the release. One that is `guarded`, under pseudonyms or without
 * text, is undone by any such file, the record of an earlier export included; otherwise only its own parts matter.
 */
export async function refuseLeftovers(site: Site, paths: readonly string[], guarded: boolean): Promise<void> {
  const written = new Set(guarded ? [] : paths.map((path) => path.normalize('NFC')));
  const record = guarded && existsSync(join(site.folder, RECORD_FILE)) ? [RECORD_FILE] : [];
  for (const path of [...filesWithin(site.folder, guarded ? ['.'] : Object.keys(PARTS), true), ...record]) {
    if (written.has(path.normalize('NFC')) || (await unchangedEntry(site, path))?.by === site.by) continue;
    const cause = `it holds ${path}, which is not part of this release`;
    throw new Refusal('not-allowed', `${site.folder}: ${cause}. Choose an empty folder.`);
  }
}

/**
 * The files of a release bundle. All are drawn from a project that holds only the released rows, so none can say more
 * than those rows do, and a project imported from the bundle releases the same bytes.
 */
export async function releaseOutputs(
  workspace: Workspace,
  choice: ExportChoice,
  exported: (store: Store, form: ExportChoice) => { outputs: Outputs },
  job: Job,
): Promise<Outputs> {
  const disguise = choice.pseudonyms ? disguiseOf(workspace.store, choice) : NO_DISGUISE;
  const { text = true } = choice;
  const rows = releaseRows(workspace.store, disguise, text);
  const store = new Store(IN_MEMORY, { create: true });
  try {
    store.add(rows);
    const report = await measureAgreement({ store, pool: workspace.pool }, job);
    const topics = store.topicIds().map((id) => loadTopic(store, id));
    const scheme = schemeOf(store);
    const guidelines = currentBody(store, { kind: 'guidelines', topic: PROJECT, subject: '' });
    const outputs: Outputs = new Map([
      [
        'DATASHEET.md',
        dataSheet(topics.length, topics.flatMap(citanceHistories).map(goldBasis), report, scheme, {
          papers: rows.papers,
          text,
        }),
      ],
      ['GUIDELINES.md', guidelinesPage(guidelines?.text ?? DEFAULT_GUIDELINES, scheme)],
      ['citances.csv', citanceTable(topics, scheme.questions ?? [])],
      ['answers.csv', answerTable(topics, scheme.questions ?? [])],
      ['papers.csv', paperTable(rows.papers, topics)],
      [RELEASE_FILE, writeHistory(rows, { text })],
    ]);
    // The other parts quote the papers.
    const parts = Object.entries(PARTS).filter(([part]) => text || part === 'dataset');
    for (const [done, [part, form]] of parts.entries()) {
      job.report({ step: `Writing ${part}`, done, total: parts.length });
      await breathe();
      job.signal.throwIfAborted();
      for (const [path, content] of exported(store, { ...form, text }).outputs) outputs.set(`${part}/${path}`, content);
    }
    outputs.set('SHA256SUMS', checksums(outputs));
    return outputs;
  } finally {
    store.close();
  }
}
