import { describe, expect, it } from 'vitest';
import { readLexicon } from '../../../app/formats/lexicon/read.ts';
import { synonymsOf } from '../../../app/model/lexicon.ts';
import { fileSource } from '../../../main/readers/file-source.ts';
import { LEXICONS } from '../../support/lexicons.ts';
import { hasShared, samplePath } from '../../support/shared-data.ts';
import { SAVED_AS, sourceOf } from '../../support/sources.ts';

describe.each(Object.entries(LEXICONS))('%s', (format, text) => {
  it.each(Object.entries(SAVED_AS))('is told by its content and read, saved as %s', (_, save) => {
    expect(readLexicon(sourceOf(save(text)))).toMatchObject({ format, concepts: [['log sorter', 'naïve crane']] });
  });
});

it.each([
  ['a title', 'Yard words;;\n\nTerm;Synonym 1;Synonym 2\nlog sorter;crane;\nkiln;;oven\n'],
  ['a column of remarks', 'Term,Notes,Synonyms\nlog sorter,"big, loud",crane\nkiln,,oven\n'],
  ['row numbers and a stray column', ',Term,Synonym,Added by\n0,log sorter,crane,A\n1,kiln,oven,B\n'],
  ['ids', 'ID\tTerm\t\n7\tlog sorter\tcrane\n8\tkiln\toven\n'],
  ['no header', 'log sorter|crane\nkiln|oven\n'],
])('reads a synonym list with %s like a clean one', (_, text) => {
  expect(readLexicon(sourceOf(text)).concepts).toEqual([
    ['log sorter', 'crane'],
    ['kiln', 'oven'],
  ]);
});

it('keeps the first lines of a list that has no header', () => {
  const { concepts } = readLexicon(sourceOf('kiln\nword,term,lexeme\n'));
  expect(concepts).toEqual([['kiln'], ['word', 'term', 'lexeme']]);
});

it("makes no synonyms of a word's neighbours among themselves, and keeps digits", () => {
  const lexicon = readLexicon(sourceOf('p53 TP53 tumour\n'));
  expect([synonymsOf(lexicon, 'p53'), synonymsOf(lexicon, 'tp53')]).toEqual([['tp53', 'tumour'], ['p53']]);
});

it.each([
  ['crane 0.25 -0.5\nhoist 0.5 0.125\n', 'looks like word vectors'],
  ['{"crane": ["hoist"]}', 'not a lexicon'],
  ['# nothing\n', 'no terms were found'],
])('refuses %j', (text, message) => {
  expect(() => readLexicon(sourceOf(text))).toThrow(message);
});

it.skipIf(!hasShared).each([
  ['mesh-desc-samples.xml', 'MeSH XML', 43],
  ['mesh-supp-samples.xml', 'MeSH XML', 19],
  ['pr_import.obo', 'OBO', 200],
])('reads the public sample %s', (name, format, least) => {
  const lexicon = readLexicon(fileSource(samplePath('ontology', name)));

  expect(lexicon.format).toBe(format);
  expect(lexicon.concepts.length).toBeGreaterThanOrEqual(least);
});
