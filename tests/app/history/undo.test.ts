import { expect, it } from 'vitest';
import { asOneStep, nextStep } from '../../../app/history/undo.ts';
import type { Revision } from '../../../app/model/revision.ts';

const at = '2031-01-01T00:00:00.000Z';
const made = (kind: Revision['kind'], id: string): Revision => ({
  id,
  kind,
  topic: 'T',
  subject: id,
  author: 'A',
  parents: [],
  at,
  body: null,
});
const undone = (revisions: Revision[]) => nextStep(revisions, 'undo').map(({ id }) => id);

it('keeps two actions apart although they happened at the same moment', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((id) => made('ruling', id));
  expect(undone([...asOneStep([a!]), ...asOneStep([b!, c!])])).toEqual(['c', 'b']);
});

it('undoes unmarked rulings of one moment together, and other unmarked revisions singly', () => {
  expect(undone([made('ruling', 'a'), made('ruling', 'b')])).toEqual(['b', 'a']);
  expect(undone([made('repair', 'a'), made('repair', 'b')])).toEqual(['b']);
});
