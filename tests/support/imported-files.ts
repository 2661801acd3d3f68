import type { ExportChoice } from '../../app/api/corpus.ts';
import { bundlesOf } from '../../app/formats/import/layout.ts';
import { readBundle } from '../../app/formats/import/read-bundle.ts';
import { noticeLine } from '../../app/model/refusal.ts';
import { sidsOf } from '../../app/model/spans.ts';
import { exportOutputs } from '../../main/services/export/export-outputs.ts';
import { addInputs, type ImportOptions } from '../../main/services/import/add-inputs.ts';
import { labelledTopics } from '../../main/services/project/topics.ts';
import { atOnce } from '../../main/services/steps.ts';
import { IN_MEMORY } from '../../main/store/connection.ts';
import { Store } from '../../main/store/store.ts';
import type { Files } from './corpus-files.ts';

export const emptyStore = () => new Store(IN_MEMORY, { create: true });

/** Imports a folder of files without the disk and the threads, so that a test can do it thousands of times. */
export function imported(files: Files, store = emptyStore(), options: ImportOptions = {}) {
  const found = Object.entries(files)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, content]) => {
      const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
      return { name, parts: ['input', ...name.split('/')], named: false, size: bytes.length, location: name, bytes };
    });
  const readings = bundlesOf(found).map((bundle) => readBundle(bundle, ({ bytes }) => bytes));
  const inputs = { readings, projects: [], notices: readings.flatMap(({ notices }) => notices) };
  const report = store.transaction(() => atOnce(addInputs(store, inputs, options)));
  return { store, report, notices: report.notices.map(noticeLine), records: recordsOf(store) };
}

/** Each answer as a person would read it, and each citance that has none. */
export function recordsOf(store: Store) {
  return labelledTopics(store, { use: 'answers' }).flatMap(({ id: topic, paper, citances, labels }) =>
    citances.flatMap(({ id, citing, text, marker, listing: { number } }) => {
      const given = labels
        .filter(({ citance }) => citance === id)
        .map(({ annotator, answer }) => ({
          annotator,
          sids: answer.kind === 'spans' ? sidsOf(paper, answer.spans) : 'no match',
          facets: answer.kind === 'spans' ? answer.facets : [],
        }));
      const answers = given.length > 0 ? given : [{ annotator: '', sids: 'unanswered', facets: [] }];
      return answers.map((answer) => ({ topic, number, citing, text, marker, ...answer }));
    }),
  );
}

export function exported(store: Store, format: ExportChoice['format'], choice: Partial<ExportChoice> = {}) {
  return Object.fromEntries(exportOutputs(store, { format, labels: 'answers', ...choice }).outputs);
}
