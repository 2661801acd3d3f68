import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeOutputs } from '../../../main/services/write-outputs.ts';
import { scratchFolder } from '../../support/scratch.ts';

it('refuses a name that leads outside the folder, and writes none of the files', () => {
  const folder = scratchFolder();
  const outputs = new Map(Object.entries({ 'a.csv': 'a', '../b.csv': 'b' }));
  expect(() => writeOutputs(join(folder, 'out'), outputs)).toThrow('leads outside');
  expect(readdirSync(folder)).toEqual([]);
});

it('leaves earlier files as they were when a later one cannot be written', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.csv'), 'old');
  mkdirSync(join(folder, 'b.csv'));
  expect(() => writeOutputs(folder, new Map(Object.entries({ 'a.csv': 'new', 'b.csv': 'new' })))).toThrow(
    'b.csv: this is a folder',
  );
  expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toBe('old');
});
