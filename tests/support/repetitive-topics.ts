import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SENTENCES = [
  'LogSort: sorting timber by moisture',
  'We present LogSort, which sorts shelves of timber by moisture.',
  'An eÆcient lift moves each log.',
  `Boards are dried in kilns, ${'where they rest on racks while warm air passes slowly over them, '.repeat(4)}for a week.`,
  ...Array.from({ length: 16 }, (_, yard) => `Yard ${yard + 10} kept a record of its stock through the winter.`),
];

/** The third, and the last three, only mention the paper. */
const CITANCES = [
  'Bark is graded by hand (Reed, 2029), whereas shelves are sorted by moisture (Quillon, 2031).',
  'An efficient crane feeds the saw (Quillon, 2031).',
  'We use LogSort (Quillon, 2031).',
  'Prices rose in the second season (Quillon, 2031).',
  'Following LogSort (Quillon, 2031).',
  'Our approach follows the original LogSort method (Quillon, 2031).',
  'We adopt the LogSort system (Quillon, 2031).',
];

/** Two invented topics, of which the first has a group of similar citances. Gives the folder. */
export function writeRepetitiveDataSet(scratch: string) {
  const folder = join(scratch, 'repetitive');
  const write = (file: string, lines: object[]) =>
    writeFileSync(join(folder, file), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  mkdirSync(folder);
  write('papers.jsonl', [
    { id: 'LogSort', title: SENTENCES[0], sentences: SENTENCES },
    { id: 'Rafts', title: 'Rafts', sentences: ['Rafts', 'Logs float downstream.'] },
  ]);
  write('citances.jsonl', [
    ...CITANCES.map((text, at) => ({ topic: 'LogSort', text, marker: 'Quillon, 2031', citing: `Y32-${at}` })),
    { topic: 'Rafts', text: 'Rafts float (Marsh, 2030).' },
  ]);
  return folder;
}
