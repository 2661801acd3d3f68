import { statSync } from 'node:fs';
import { sentencesOfArticle } from '../../../app/formats/articles/article.ts';
import { restoring, type Restore } from '../../../app/formats/jsonl/textless.ts';
import { refusedNotice } from '../../../app/formats/unreadable.ts';
import { textOf, type Paper } from '../../../app/model/paper.ts';
import { inTurn } from '../in-turn.ts';
import { watched } from '../watched.ts';
import type { Job, Workspace } from '../workspace.ts';
import { readInputs } from './read-inputs.ts';

/** Reads papers of every kind, loose or in corpora, to restore what was published without text. Other files are passed over. */
export async function restoringFrom(workspace: Workspace, paths: string[], job: Job): Promise<Restore> {
  const { pool } = workspace;
  const { readings, projects } = await readInputs(workspace, paths, job, false);
  const whole: Paper[] = [
    ...[...projects, ...readings.flatMap(({ histories }) => histories)].flatMap(({ papers }) => papers),
    ...readings.flatMap(({ paper, citing }) => [...(paper ? [paper] : []), ...citing]),
    ...readings.flatMap(({ dataSets }) =>
      dataSets.flatMap(({ papers }) => papers.flatMap(({ content }) => ('text' in content ? content : []))),
    ),
  ];
  const texts = whole.map((paper) => paper.sentences.map((sentence) => textOf(paper, sentence)));

  const found = await pool.run('vectors', 'findTexts', paths, { lane: 'reading', signal: job.signal });
  const isLoose = ({ parts, named, packed }: (typeof found.texts)[0]): boolean =>
    !packed && (named || !/^(?:reference|citance)_xml$/i.test(parts.at(-2) ?? ''));
  const s2orc = found.strangers.filter(({ name }) => /\.jsonl?$/i.test(name));
  const files = [...[...found.texts, ...s2orc].filter(isLoose).map(({ name }) => name), ...found.pdfs].filter((file) =>
    statSync(file).isFile(),
  );
  const read = (file: string): Promise<string[]> =>
    watched(file, job.signal, (options) => pool.run('papers', 'readPaper', { file, work: '' }, options)).then(
      ({ articles }) => articles.flatMap(sentencesOfArticle).map(({ text }) => text),
      (error: unknown) => (refusedNotice(file, error), []),
    );
  let done = 0;
  for await (const sentences of inTurn(files, read)) {
    texts.push(sentences);
    job.report({ step: 'Reading the papers', done: ++done, total: files.length });
  }
  return restoring(texts);
}
