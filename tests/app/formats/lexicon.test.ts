import { describe, expect, it } from 'vitest';
import { readLexicon } from '../../../app/formats/lexicon/read.ts';
import { synonymsOf } from '../../../app/model/lexicon.ts';
import { fileStream } from '../../../main/readers/streams.ts';
import { LEXICONS } from '../../support/lexicons.ts';
import { hasShared, samplePath } from '../../support/shared-data.ts';
import { SAVED_AS, streamOf } from '../../support/streams.ts';

describe.each(Object.entries(LEXICONS))('%s', (format, text) => {
  it.each(Object.entries(SAVED_AS))('is told by its content and read, saved as %s', async (_, save) => {
    expect(await streamOf(save(text)).then(readLexicon)).toMatchObject({
      format,
      concepts: [['log sorter', 'naïve crane']],
    });
  });
});

it.each([
  ['a title', 'Yard words;;\n\nTerm;Synonym 1;Synonym 2\nlog sorter;crane;\nkiln;;oven\n'],
  ['a column of remarks', 'Term,Notes,Synonyms\nlog sorter,"big, loud",crane\nkiln,,oven\n'],
  ['row numbers and a stray column', ',Term,Synonym,Added by\n0,log sorter,crane,A\n1,kiln,oven,B\n'],
  ['ids', 'ID\tTerm\t\n7\tlog sorter\tcrane\n8\tkiln\toven\n'],
  ['no header', 'log sorter|crane\nkiln|oven\n'],
])('reads a synonym list with %s like a clean one', async (_, text) => {
  expect((await streamOf(text).then(readLexicon)).concepts).toEqual([
    ['log sorter', 'crane'],
    ['kiln', 'oven'],
  ]);
});

it('keeps the first lines of a list that has no header', async () => {
  const { concepts } = await streamOf('kiln\nword,term,lexeme\n').then(readLexicon);
  expect(concepts).toEqual([['kiln'], ['word', 'term', 'lexeme']]);
});

it("makes no synonyms of a word's neighbours among themselves, and keeps digits", async () => {
  const lexicon = await streamOf('p53 TP53 tumour\n').then(readLexicon);
  expect([synonymsOf(lexicon, 'p53'), synonymsOf(lexicon, 'tp53')]).toEqual([['tp53', 'tumour'], ['p53']]);
});

it.each([
  ['crane 0.25 -0.5\nhoist 0.5 0.125\n', 'looks like word vectors'],
  ['{"crane": ["hoist"]}', 'not a lexicon'],
  ['# nothing\n', 'no terms were found'],
])('refuses %j', async (text, message) => {
  await expect(streamOf(text).then(readLexicon)).rejects.toThrow(message);
});

it.skipIf(!hasShared).each([
  ['mesh-desc-samples.xml', 'MeSH XML', 43],
  ['mesh-supp-samples.xml', 'MeSH XML', 19],
  ['pr_import.obo', 'OBO', 200],
])('reads the public sample %s', async (name, format, least) => {
  const lexicon = await fileStream(samplePath('ontology', name)).then(readLexicon);

  expect(lexicon.format).toBe(format);
  expect(lexicon.concepts.length).toBeGreaterThanOrEqual(least);
});
