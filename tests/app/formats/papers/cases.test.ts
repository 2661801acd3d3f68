import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { paperOfArticle } from '../../../../app/formats/articles/article.ts';
import { findCitances } from '../../../../app/formats/citations/citances.ts';
import { linkerOf } from '../../../../app/formats/citations/links.ts';
import { articleAt } from '../../../support/reading.ts';

const fixtures = join(import.meta.dirname, 'fixtures');

it.each(readdirSync(fixtures).filter((name) => !name.includes('.')))('reads a paper with %s', async (name) => {
  const fileIn = (folder: string, start: string) =>
    join(
      folder,
      readdirSync(folder).find((file) => file.startsWith(start))!,
    );
  const expected = JSON.parse(readFileSync(join(fixtures, name, 'expected.json'), 'utf8'));
  const reference = await articleAt(fileIn(join(fixtures, name), 'reference'));
  const citing = await articleAt(fileIn(join(fixtures, name, 'citing'), 'paper'));
  const entries = linkerOf([reference])(citing.bibliography).get(0) ?? [];
  const citances = findCitances(citing, reference, entries).map(({ text }) => text);
  const { text } = paperOfArticle(reference, 'T');

  if (expected.citances)
    expect(citances).toEqual(expected.citances.map((part: string) => expect.stringContaining(part)));
  expect(text.split('\n')).toEqual(expect.arrayContaining(expected.sentences ?? []));
  for (const part of expected.not_citances ?? []) expect(citances.join(' ')).not.toContain(part);
  for (const part of expected.not_in_paper ?? []) expect(text).not.toContain(part);
});
