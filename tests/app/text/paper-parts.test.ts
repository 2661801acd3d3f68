import { expect, it } from 'vitest';
import { paperParts } from '../../../app/text/paper-parts.ts';
import { clinicalTopic, paperWith } from '../../support/clinical-topic.ts';

const partsOf = (...headings: string[]) => paperParts(paperWith(headings.map((title) => [title, ['Text.']]))).slice(1);

it('finds the structured abstract, the methods and the declarations of a trial', () => {
  expect(paperParts(clinicalTopic().paper).join(' ')).toBe(
    'title abstract abstract abstract abstract introduction introduction methods methods methods results results discussion backMatter',
  );
});

it('takes a summary for the abstract only where it opens the paper', () => {
  expect(partsOf('Summary', '', 'Methods summary', 'Summary')).toEqual([
    'abstract',
    'introduction',
    'methods',
    'conclusion',
  ]);
});

it('finds no abstract in a paper that opens with its introduction or background', () => {
  expect(partsOf('Introduction', 'Background', 'Results')).toEqual(['introduction', 'relatedWork', 'results']);
  expect(partsOf('Background', 'Materials and methods', 'Findings')).toEqual(['introduction', 'methods', 'results']);
});

it('does not take the whole of a letter for its introduction', () => {
  const parts = paperParts(paperWith([['', Array(40).fill('Text.')]]));
  expect([parts[1], parts.at(-1)]).toEqual(['introduction', 'other']);
});
