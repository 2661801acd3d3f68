import { expect, it } from 'vitest';
import { groupOf } from '../../../../app/reports/notice-groups.ts';
import { importInputs } from '../../../../main/services/import/import-inputs.ts';
import { paperXml, record, sentence, TOPIC, topicFiles, writeFiles } from '../../../support/corpus-files.ts';
import { quietJob, scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';

it('reports a repair to an answer before one to an encoding, whatever the files are called', async () => {
  const folder = writeFiles(scratchFolder(), {
    ...topicFiles(record({ 'Reference Text': sentence(2) + sentence(3) })),
    [`${TOPIC}/Reference_XML/${TOPIC}.xml`]: Buffer.from(paperXml().replace('number 9', 'Müller'), 'latin1'),
  });
  const { notices } = await importInputs(scratchWorkspace(), [folder], quietJob);

  expect(notices.map(groupOf)).toEqual(['answer', 'encoding']);
});
