import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { randomBelow, seededRandom } from '../../../app/learning/random.ts';
import { nearestNeighbours } from '../../../app/model/word-vectors.ts';
import { loadVectors } from '../../../main/engine/word-knowledge.ts';
import { citespanJson } from '../../support/command-line.ts';
import { writeFiles } from '../../support/corpus-files.ts';
import { scratchFolder } from '../../support/scratch.ts';

const FIELDS = ['crane hoist winch pulley', 'kiln oven furnace stove', 'birch maple cedar spruce'].map((field) =>
  field.split(' '),
);

function trained(...flags: string[]) {
  const random = seededRandom(5);
  const lines = Array.from({ length: 900 }, (_, line) =>
    Array.from({ length: 8 }, () => FIELDS[line % 3]![randomBelow(random, 4)]).join(' '),
  );
  const folder = writeFiles(scratchFolder(), { 'yard.txt': lines.join('.\n\n'), 'synonyms.txt': 'crane, kiln\n' });
  const file = join(folder, 'yard.bin');
  citespanJson(
    'vectors',
    'train',
    join(folder, 'yard.txt'),
    '--dimensions',
    '12',
    '--subsample',
    '0',
    '--out',
    file,
    ...flags,
  );
  return { folder, file };
}

const neighbours = async (file: string, count: number) => nearestNeighbours(await loadVectors(file), 'crane', count)!;

it('puts words that share their contexts next to each other', async () => {
  expect((await neighbours(trained().file, 3)).map(({ word }) => word).sort()).toEqual(['hoist', 'pulley', 'winch']);
});

it('writes the same bytes for a seed on one thread, and others for another seed', () => {
  const bytes = (seed: string) => readFileSync(trained('--threads', '1', '--seed', seed).file);
  const first = bytes('1');

  expect([first.equals(bytes('1')), first.equals(bytes('2'))]).toEqual([true, false]);
});

it("draws a lexicon's synonyms together", async () => {
  const { folder, file } = trained();
  const fitted = join(folder, 'fitted.vec');
  citespanJson('vectors', 'retrofit', file, '--lexicon', join(folder, 'synonyms.txt'), '--out', fitted);
  const toKiln = async (path: string) => (await neighbours(path, 11)).find(({ word }) => word === 'kiln')!.cosine;

  expect(await toKiln(fitted)).toBeGreaterThan((await toKiln(file)) + 0.5);
});
