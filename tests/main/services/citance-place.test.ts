import { join } from 'node:path';
import { expect, it } from 'vitest';
import { citanceNumber } from '../../../app/model/citance.ts';
import { placeOf } from '../../../main/services/annotate/place.ts';
import { dispatch } from '../../../main/services/dispatch.ts';
import { citespanJson } from '../../support/command-line.ts';
import { scratchFolder, scratchWorkspace } from '../../support/scratch.ts';
import { corpusPath, hasShared } from '../../support/shared-data.ts';
import { paperOf } from '../../support/small-topic.ts';

const paper = paperOf([
  'Timber',
  'Logs are heavy.',
  'Quill (2031) sorts logs by their length.',
  'He uses cranes for it.',
  'We float ours.',
]);

it('believes the numbers of a citance that was only retyped', () => {
  expect(placeOf({ text: 'Quill(2031) sorts logs by thier length', sids: [2] }, paper)).toEqual([2]);
});

it('goes by the wording where the numbers name other sentences, or there are none', () => {
  const text = 'Quill (2031) sorts logs by their length. He uses cranes for it.';
  expect(placeOf({ text, sids: [4] }, paper)).toEqual([2, 3]);
  expect(placeOf({ text, sids: [] }, paper)).toEqual([2, 3]);
});

it('gives no place to a citance whose words are not in the paper', () => {
  expect(placeOf({ text: 'Reed (2030) dries planks in a kiln.', sids: [2] }, paper)).toEqual([]);
});

it.skipIf(!hasShared)('does not follow the wrong offsets of the corpus', async () => {
  const path = join(scratchFolder(), 'Lab.citespan');
  citespanJson('import', path, ...['H05-1115', 'J00-3003'].map((topic) => corpusPath('Training-Set-2018', topic)));
  const workspace = scratchWorkspace({ path });
  async function sidsOf(topic: string, number: string) {
    const queue = await dispatch(workspace, 'annotate.queue', { topic });
    const { citance } = queue.find((item) => citanceNumber(item.citance) === number)!;
    const context = await dispatch(workspace, 'annotate.context', { topic, citance: citance.id });
    const citing = await dispatch(workspace, 'repair.citingPaper', { topic, work: citance.citing });
    return { given: citance.sids, found: context?.sentences.map((index) => citing!.sentences[index]!.sid) };
  }
  expect(await sidsOf('H05-1115', '3')).toEqual({ given: [43], found: [50] });
  expect(await sidsOf('J00-3003', '6')).toEqual({ given: [18], found: undefined });
});
