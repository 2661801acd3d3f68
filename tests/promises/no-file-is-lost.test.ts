import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../app/model/refusal.ts';
import { dispatch } from '../../main/services/dispatch.ts';
import { writeIntoFolder, writeText } from '../../main/services/outputs/write.ts';
import { TOPIC, topicFiles, writeFiles } from '../support/corpus-files.ts';
import { scratchFolder, scratchWorkspace } from '../support/scratch.ts';

const PLACES = ['.', 'corpus', 'out', 'out/Task1', 'notes.txt', 'out/answers.jsonl', `out/Task1/${TOPIC}_A.csv`];
const COMMANDS = ['csv', 'corpus', 'jsonl', 'tac', 'share', 'save', 'run', 'edit', 'edit'] as const;
const step = fc.record({ command: fc.constantFrom(...COMMANDS), place: fc.constantFrom(...PLACES), pick: fc.nat(99) });

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile())
    .sort();

it("keeps every byte of the user's own files, whatever is written where", async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
    const own = { 'notes.txt': 'notes', 'out/answers.jsonl': 'a script', [`out/Task1/${TOPIC}_A.csv`]: 'gold' };
    const top = writeFiles(scratchFolder(), own);
    const lab = scratchWorkspace();
    await dispatch(lab, 'corpus.import', { paths: [{ chosenPath: writeFiles(join(top, 'corpus'), topicFiles()) }] });
    const theirs = new Set(filesIn(top).map((path) => readFileSync(path, 'latin1')));

    for (const [count, { command, place, pick }] of steps.entries()) {
      const path = join(top, place);
      const run = new Map([[`Task1/${TOPIC}_A.csv`, `run ${count}`]]);
      try {
        if (command === 'edit') {
          const files = filesIn(top).filter((file) => !file.includes('.citespan-'));
          const file = files[pick % files.length]!;
          theirs.delete(readFileSync(file, 'latin1'));
          writeFileSync(file, `edit ${count}`);
          theirs.add(`edit ${count}`);
        } else if (command === 'share') await dispatch(lab, 'team.share', { out: { chosenPath: path }, pdfs: false });
        else if (command === 'save') await writeText(lab, path, `saved ${count}`);
        else if (command === 'run')
          await writeIntoFolder(lab, { path, by: 'propose', whole: true }, (draft) => draft.add(run));
        else await dispatch(lab, 'corpus.export', { format: command, folder: { chosenPath: path } });
      } catch (error) {
        if (!(error instanceof Refusal) && !/^E[A-Z]+$/.test(error.code)) throw error;
      }
      expect(filesIn(top).map((file) => readFileSync(file, 'latin1'))).toEqual(expect.arrayContaining([...theirs]));
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 10 });
});
