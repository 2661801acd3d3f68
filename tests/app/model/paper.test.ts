import { expect, it } from 'vitest';
import { replaceSentences } from '../../../app/model/edit-sentences.ts';
import { bytesId } from '../../../app/model/identity.ts';
import { buildPaper, paperSchema, sealPaper, type PaperDraft } from '../../../app/model/paper.ts';

const draft: PaperDraft = {
  work: 'quill',
  origin: 'extracted',
  title: 'Towing',
  sections: [{ kind: 'body', number: '', title: '', sentences: [{ sid: 1, ssid: '1', text: 'Barges float.' }] }],
};

it('gives a paper without identifiers the id that the first release gave it', () => {
  const released = '["quill","Towing",[],"","extracted","Barges float.\\n",[[0,13,1,"1",0]],[["body","",""]]]';

  expect(buildPaper({ ...draft, doi: '' }).id).toBe(bytesId(new TextEncoder().encode(released)));
});

it('seals identifiers and the licence into the id, and keeps them through storage and a repair', () => {
  const stated = { doi: '10.1000/tow', pmid: '12', arxiv: '3101.00001', license: 'CC BY 4.0' };
  const paper = buildPaper({ ...draft, ...stated });

  expect(paper.id).not.toBe(buildPaper(draft).id);
  expect(sealPaper(paperSchema.parse(JSON.parse(JSON.stringify(paper))))).toEqual(paper);
  expect(replaceSentences(paper, 0, 1, ['Barges sink.'])).toMatchObject(stated);
});
