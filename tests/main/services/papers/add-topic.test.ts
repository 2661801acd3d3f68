import { join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { paperOfArticle } from '../../../../app/formats/articles/article.ts';
import { readPlainText } from '../../../../app/formats/articles/plain-text.ts';
import { LIMITS } from '../../../../app/formats/limits.ts';
import { textOf } from '../../../../app/model/paper.ts';
import { noticeLine } from '../../../../app/model/refusal.ts';
import { searcher } from '../../../../app/model/searchable.ts';
import { sentenceTexts } from '../../../../app/text/sentences.ts';
import { arePapers } from '../../../../main/readers/destination.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { addTopic, type TopicFiles } from '../../../../main/services/papers/add-topic.ts';
import { readFiles } from '../../../../main/services/papers/files.ts';
import { loadTopic } from '../../../../main/services/project/topics.ts';
import { readTopics } from '../../../../scripts/read-topics.ts';
import { ARTICLES, CITANCE, CITED } from '../../../support/articles.ts';
import { csvOf, csvRow, topicFiles, writeFiles, type Files } from '../../../support/corpus-files.ts';
import { quietJob, scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { corpusPath, examplePath, hasShared, samplePath } from '../../../support/shared-data.ts';
import { SAVED_AS } from '../../../support/streams.ts';

async function added(files: Partial<TopicFiles>, workspace = scratchWorkspace()) {
  const review = await addTopic(workspace, { topic: 'T', citing: [], typed: {}, ...files }, quietJob);
  return { review, notices: review.notices.map(noticeLine), ...loadTopic(workspace.store, 'T') };
}

function invented(files: Files) {
  const folder = writeFiles(scratchFolder(), {
    'cited.txt': `${CITED.title}\n\nWe sort logs. Cranes help.\n`,
    ...files,
  });
  return { folder, reference: join(folder, 'cited.txt'), citing: [folder], typed: CITED };
}

async function blankPdf(pages: number) {
  const pdf = await PDFDocument.create();
  for (let page = 0; page < pages; page++) pdf.addPage();
  return pdf.save();
}

it("finds the example's sentences and citances in its PDFs, with nothing typed", async () => {
  const pdfs = examplePath('corpus', 'X31-1042', 'Documents_PDF');
  const { paper, citances, review } = await added({ reference: join(pdfs, 'X31-1042.pdf'), citing: [pdfs] });
  const [wanted] = await readTopics(examplePath('corpus'));
  const texts = (of: typeof paper) => of.sentences.map((sentence) => textOf(of, sentence));

  expect(review).toMatchObject({ authors: ['Ines Marlowe', 'Haruo Tanaka'], year: '2031', notices: [] });
  expect(texts(paper)).toEqual(expect.arrayContaining(texts(wanted!.paper)));
  expect(citances.map(({ text }) => text).sort()).toEqual(
    wanted!.citances.map(({ text }) => sentenceTexts(text)[0]).sort(),
  );
});

it('finds a citance in the middle of a JATS range, by a TEI link, and by a year with its letter', async () => {
  const { citances } = await added(invented(ARTICLES));

  expect(citances).toMatchObject(
    ['jats', 'plain', 'tei'].map((citing) => ({ citing, text: expect.stringMatching(CITANCE) })),
  );
});

it('adds citing papers later, and nothing twice', async () => {
  const workspace = scratchWorkspace();
  const { folder, ...files } = invented(ARTICLES);
  await added({ ...files, citing: [join(folder, 'tei.xml')] }, workspace);
  const { citances } = await added({ citing: [join(folder, 'tei.xml'), join(folder, 'jats.xml')] }, workspace);

  expect(citances.map(({ citing }) => citing).sort()).toEqual(['jats', 'tei']);
});

it('counts a copy of a paper once, in one go or later, and a row that is listed twice', async () => {
  const workspace = scratchWorkspace();
  const { folder, ...files } = invented({
    'tei (1).xml': ARTICLES['tei.xml'],
    'tei.xml': ARTICLES['tei.xml'],
    'list.csv': 'Citing Article,Citation Text\nY1,Ropes help.\nY1,Ropes help.\nY2,Ropes help.\n',
  });
  const { notices } = await added({ ...files, citances: join(folder, 'list.csv') }, workspace);
  const later = writeFiles(scratchFolder(), { 'download.xml': ARTICLES['tei.xml'] });
  const { citances } = await added({ citing: [later] }, workspace);

  expect(citances.map(({ citing }) => citing)).toEqual(['tei', 'Y1', 'Y2']);
  expect(notices).toEqual([expect.stringMatching(/tei \(1\).*same paper as tei/), expect.stringContaining('twice')]);
});

it('remembers an unticked citance until it is ticked again', async () => {
  const workspace = scratchWorkspace();
  const { folder, reference } = invented({ 'tei.xml': ARTICLES['tei.xml'] });
  await dispatch(workspace, 'papers.read', { paths: [{ chosenPath: folder }] });
  const planWith = (choice = {}) => ({
    topic: 'T',
    reference,
    typed: CITED,
    files: [{ file: join(folder, 'tei.xml'), ...choice }],
  });
  const { sids } = (await dispatch(workspace, 'papers.review', planWith())).citing[0]!.citances[0]!;
  await dispatch(workspace, 'papers.add', planWith({ dropped: sids }));

  expect((await added({ citing: [folder] }, workspace)).citances).toEqual([]);
  await dispatch(workspace, 'papers.add', planWith({ added: sids }));
  expect(loadTopic(workspace.store, 'T').citances).toHaveLength(1);
});

it.each([
  ['a folder of PDFs', { 'a.pdf': '%PDF' }, '', true],
  ['JATS named .xml', { 'a.xml': ARTICLES['jats.xml'] }, 'a.xml', true],
  ['a list of citances', { 'a.csv': 'Citing Article,Citation Text\nY1,Ropes help.' }, 'a.csv', true],
  ['a table of answers', { 'a.csv': csvOf(csvRow()) }, 'a.csv', false],
  ['a corpus with its PDFs', { ...topicFiles(), 'a.pdf': '%PDF' }, '', false],
])('tells whether %s is dropped as papers', async (_, files, name, expected) => {
  expect(await arePapers([join(writeFiles(scratchFolder(), files), name)])).toBe(expected);
});

it.each(Object.entries(SAVED_AS))('takes a list of citances that was saved as %s', async (_, save) => {
  const { folder, ...files } = invented({
    'list.csv': save('Our citances\nciting paper ;CITANCE;\nY32.pdf;"A naïve; rule.";\n'),
  });

  expect((await added({ ...files, citances: join(folder, 'list.csv') })).citances).toMatchObject([
    { citing: 'Y32', text: 'A naïve; rule.' },
  ]);
});

it('names each file that it cannot use, with the reason, and goes on', async () => {
  const { notices, citances } = await added(
    invented({
      'good.xml': ARTICLES['tei.xml'],
      'page.pdf': '<html><body>Not found</body></html>',
      'scan.pdf': await blankPdf(2),
      'thesis.pdf': await blankPdf(LIMITS.pages + 1),
      'deep.xml': `<article>${'<sec>'.repeat(LIMITS.nesting + 1)}`,
      'unrelated.txt': 'Kilns\n\nKilns dry wood.\n',
    }),
  );

  expect(citances).toHaveLength(1);
  expect(notices).toEqual(
    [
      /deep\.xml.*limit of 256/,
      /page\.pdf.*web page/,
      /scan\.pdf.*no text.*OCR/,
      /thesis\.pdf.*limit of 1,000 pages/,
      /unrelated\.txt.*no citation/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it('fault 15: cuts extracted text into the right sentences, and a search finds the mended words', () => {
  const text = 'Title\n\nLee et al. (2001) use Eq. 2 for transla-\ntion. It is eﬃcient.\n';
  const paper = paperOfArticle(readPlainText(text), 'T');

  expect(paper.sentences.slice(1).map((sentence) => textOf(paper, sentence))).toEqual([
    'Lee et al. (2001) use Eq. 2 for translation.',
    'It is efficient.',
  ]);
  expect(['translation', 'efficient'].flatMap(searcher(paper.text))).toHaveLength(2);
});

describe.skipIf(!hasShared)('real files', () => {
  it('links the two JATS articles to the third, which they cite', async () => {
    const [reference, ...citing] = ['PMC548520', 'PMC1435744', 'PMC1193523'].map((id) =>
      samplePath('jats', `${id}.nxml`),
    );
    const { citances } = await added({ reference, citing });
    const markers = (id: string) => citances.filter((citance) => citance.citing === id).map(({ marker }) => marker);

    expect([markers('PMC1435744'), markers('PMC1193523')]).toEqual([['[8,10]', '[8,10]'], ['[64]']]);
  });

  it.each([
    ['C94-2154', 'C94-2154', null],
    ['D09-1023', 'Pproc_d09', /no text/],
    ['D10-1058', 'P87-94', null],
    ['J96-3004', 'W02-1808', /garbled/],
    ['P00-1025', 'P55-62_p00', /pages/],
    ['P98-1081', 'J01-2002', null],
    ['P98-2143', 'W04-1210', /garbled/],
    ['X96-1048', 'M98-1003', null],
  ])('reads %s/%s, or says why not', async (topic, name, reason) => {
    const file = corpusPath('Training-Set-2018', topic, 'Documents_PDF', `${name}.pdf`);
    const [card] = await readFiles(scratchWorkspace(), [{ file, kind: 'paper' }], quietJob);

    expect(card).toMatchObject(
      reason ? { notices: [{ message: expect.stringMatching(reason) }] } : { kind: 'paper', notices: [] },
    );
  });
});
