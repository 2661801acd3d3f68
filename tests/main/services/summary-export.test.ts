import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dispatch } from '../../../main/services/dispatch.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { leadProject, topic } from '../../support/team.ts';

it.each([
  ['md', 'Cranes lift. Logs roll.\n\nRopes hold.\n'],
  ['html', '<p class="reading">Cranes lift. Logs roll.</p>\n<p class="reading">Ropes hold.</p>'],
  ['txt', 'Cranes lift.\nLogs roll.\nRopes hold.\n'],
] as const)('writes an own summary as its reader expects, as %s', async (format, expected) => {
  const workspace = leadProject();
  const text = 'Cranes lift. Logs roll.\n\n\nRopes hold.\n';
  await dispatch(workspace, 'summary.save', { id: randomUUID(), topic, parents: [], text });
  const chosenPath = join(scratchFolder(), `summary.${format}`);
  await dispatch(workspace, 'summary.export', { topic, kind: 'own', format, path: { chosenPath } });
  expect(readFileSync(chosenPath, 'utf8')).toContain(expected);
});
