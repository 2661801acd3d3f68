import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { importInputs } from '../../../../main/services/import/import-inputs.ts';
import { heldPdf } from '../../../../main/services/papers/pdfs.ts';
import { quietJob, scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { examplePath } from '../../../support/shared-data.ts';

const TOPIC = 'X31-1042';

it("follows a corpus's PDFs when its folder has moved and is imported again", async () => {
  const [workspace, first, second] = [scratchWorkspace(), join(scratchFolder(), 'a'), join(scratchFolder(), 'b')];
  cpSync(examplePath('corpus'), first, { recursive: true });
  await importInputs(workspace, [first], quietJob);
  renameSync(first, second);
  await importInputs(workspace, [second], quietJob);

  expect(heldPdf(workspace.store, TOPIC, TOPIC)).toMatchObject({ bytes: null, path: expect.stringContaining(second) });
});

it("stores the example's PDFs, since the program's folder may move", async () => {
  const workspace = scratchWorkspace();
  await importInputs(workspace, [examplePath('corpus')], quietJob);

  expect(heldPdf(workspace.store, TOPIC, TOPIC)?.bytes?.length).toBeGreaterThan(1000);
});
