import { expect, it } from 'vitest';
import { SCISUMM_SCHEME } from '../../../../app/model/facets.ts';
import { importedRevision } from '../../../../app/model/revision.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { answer, bringBack, exported, laptop, leadProject, sent, topic } from '../../../support/team.ts';

const release = { format: 'release', pseudonyms: true } as const;

it('leaves no known name in a summary, in text without spaces, or of someone whose batch is still out', async () => {
  const lead = leadProject();
  await sent(lead, { for: 'Quenby Tarn', mode: 'blind' });
  const writer = await laptop(lead, '王小明');
  await answer(writer, 0, [3]);
  await bringBack(lead, writer);
  const body = { text: 'Written by Orsolya, who likes cranes.' };
  lead.add({
    revisions: [importedRevision({ kind: 'summary', topic, subject: 'human', author: 'Orsolya Vex', body })],
  });
  const facets = SCISUMM_SCHEME.facets.with(0, { id: 'aim', label: 'Goal', description: "Quenby's idea" });
  await dispatch(lead, 'team.setGuidelines', { text: '请问王小明或Tarn。', scheme: { facets } });

  const { files } = await exported(lead, release);
  expect(JSON.stringify(files)).not.toMatch(/Quenby|Tarn|王小明|Orsolya|Vex/i);
  expect(files['GUIDELINES.md']).toMatch(/请问annotator\d或annotator\d。/);
  expect(files['GUIDELINES.md']).toContain('| Goal | aim | Aim');
});

it('keeps ordinary words, and lists the doubtful places for a person to decide', async () => {
  const lead = leadProject();
  for (const name of ['Will Young', 'Mark']) await sent(lead, { for: name, mode: 'blind' });
  const text = 'We will discuss it. Mark the sentence, then ask Will or Will Young.';
  await dispatch(lead, 'team.setGuidelines', { text, scheme: SCISUMM_SCHEME });

  const { doubtful } = await dispatch(lead, 'corpus.previewExport', release);
  expect(doubtful.map(({ word, replaced }) => [word, replaced])).toEqual([
    ['will', false],
    ['Mark', false],
    ['Will', true],
  ]);
  const guidelines = async (flip: string[]) => (await exported(lead, { ...release, flip })).files['GUIDELINES.md'];
  expect(await guidelines([])).toMatch(/We will discuss it\. Mark the sentence, then ask (annotator\d) or \1\./);
  expect(await guidelines([doubtful[1]!.id])).toMatch(/it\. annotator\d the sentence/);
});
