import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writePaperXml } from '../../../../app/formats/scisumm/paper-xml.ts';
import { noticeLine } from '../../../../app/model/refusal.ts';
import { addPapers as addPapersCommand } from '../../../../main/library/index.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { undoIntake } from '../../../../main/services/import/undo-intake.ts';
import { addPapers, type FolderOptions } from '../../../../main/services/papers/add-papers.ts';
import { addTopic } from '../../../../main/services/papers/add-topic.ts';
import { loadTopic } from '../../../../main/services/project/topics.ts';
import { citespanJson } from '../../../support/command-line.ts';
import { writeFiles, type Files } from '../../../support/corpus-files.ts';
import { FOLDER, jatsOf } from '../../../support/reading.ts';
import { quietJob, scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { examplePath, hasShared, samplePath } from '../../../support/shared-data.ts';

const folderOf = (files: Files) => writeFiles(scratchFolder(), files);

async function added(files: Files | string, workspace = scratchWorkspace(), options: Partial<FolderOptions> = {}) {
  const paths = [typeof files === 'string' ? files : folderOf(files)];
  const { papers, topics, notices } = await addPapers(workspace, { paths, minCiting: 1, ...options }, quietJob);
  const links = Object.fromEntries(topics.map(({ id, citedBy }) => [id, citedBy.map((citing) => citing.id)]));
  return { papers, links, notices: notices.map(noticeLine), store: workspace.store, workspace };
}

const LINKS = { quill: ['reed', 'tarn'], tarn: ['reed'] };
const { 'quill.xml': quill, 'tarn.xml': tarn, 'reed.xml': reed } = FOLDER;

it('makes a topic of each cited paper, stores each paper once, and has no word against one that stands alone', async () => {
  const { links, notices, store } = await added({ ...FOLDER, 'alone.txt': 'Sawdust\n\nIt burns well.\n' });

  expect([links, notices]).toEqual([LINKS, []]);
  expect(loadTopic(store, 'quill')).toMatchObject({
    paper: { doi: '10.1000/tow' },
    citances: [{ citing: 'reed' }, { citing: 'tarn' }],
  });
  expect(store.all('SELECT id FROM papers')).toHaveLength(3);
});

it('prints the papers and topics, and leaves no project after a dry run', () => {
  const project = join(scratchFolder(), 'Lab.citespan');

  expect(citespanJson('add-papers', project, folderOf(FOLDER), '--min-citing', '2', '--dry-run')).toMatchObject({
    papers: [
      { id: 'quill', authors: ['Ada Quill'], year: 2031, doi: '10.1000/tow' },
      { id: 'reed', doi: null },
      { id: 'tarn' },
    ],
    topics: [
      {
        id: 'quill',
        citing: [
          { id: 'reed', citances: 1 },
          { id: 'tarn', citances: 1 },
        ],
      },
    ],
  });
  expect(existsSync(project)).toBe(false);
});

it('makes only the topics that are named, and refuses a name that is none', async () => {
  const options = { project: join(scratchFolder(), 'Lab.citespan'), paths: folderOf(FOLDER) };

  await expect(addPapersCommand({ ...options, only: 'reed' })).rejects.toThrow('Too few of these papers cite "reed"');
  expect((await addPapersCommand({ ...options, only: 'tarn' })).topics).toMatchObject([{ id: 'tarn' }]);
});

it.each([
  [[{ 'quill.xml': quill }, { 'tarn.xml': tarn }, { 'reed.xml': reed }]],
  [[{ 'reed.xml': reed }, { 'tarn.xml': tarn }, { 'quill.xml': quill }]],
  [[FOLDER, { 'copy.xml': quill, 'download.xml': reed }, FOLDER]],
])('comes to the same topics when the files arrive in turns (%#)', async (turns) => {
  const [workspace, atOnce] = [scratchWorkspace(), await added(FOLDER)];
  for (const files of turns) await added(files as Files, workspace);
  const idsIn = ({ store }: typeof workspace) =>
    store.topicIds().map((id) => [
      loadTopic(store, id).paper.id,
      ...store
        .citances(id)
        .map((one) => one.id)
        .sort(),
    ]);

  expect(idsIn(workspace)).toEqual(idsIn(atOnce.workspace));
});

it('keeps the ids of a topic whose papers were read otherwise before, and doubles no citance', async () => {
  const workspace = scratchWorkspace();
  const folder = folderOf({ 'quill.xml': quill, 'tarn.xml': tarn.replace('claim 0 [', 'claim 0 x[') });
  await addTopic(
    workspace,
    { topic: 'Towing', reference: join(folder, 'quill.xml'), citing: [folder], typed: {} },
    quietJob,
  );
  const before = loadTopic(workspace.store, 'Towing');
  const { links, store } = await added(FOLDER, workspace);

  expect(links.Towing).toEqual(['reed', 'tarn']);
  expect(loadTopic(store, 'Towing')).toMatchObject({
    paper: before.paper,
    citances: [...before.citances, { citing: 'reed' }],
  });
});

it('is taken back like an import, and then knows nothing of those papers', async () => {
  const { workspace, store } = await added({ 'quill.xml': quill, 'tarn.xml': tarn });
  undoIntake(workspace);

  expect(store.topicIds()).toEqual([]);
  expect((await added({ 'reed.xml': reed }, workspace)).links).toEqual({});
});

it('tells files of one name apart by their folders, and the papers of one file by their own ids', async () => {
  const identified = (xml: string, id: number) =>
    xml.replace('<title-group>', `<article-id pub-id-type="pmc">${id}</article-id>$&`);
  const set = `<pmc-articleset>${identified(reed, 7)}${identified(jatsOf({ title: 'Saws', surname: 'Sedge' }), 8)}</pmc-articleset>`;
  const { papers } = await added({ 'a/paper.xml': quill, 'b/paper.xml': tarn, 'set.xml': set });

  expect(papers.map(({ id }) => id)).toEqual(['a-paper', 'b-paper', 'set-PMC7', 'set-PMC8']);
});

it("gives another paper of a topic's name an id of its own, though they share much text", async () => {
  const body = `<p>${'Every yard keeps the same rules for wet timber and dry. '.repeat(20)}</p>`;
  const { workspace } = await added({ 'tarn.xml': tarn, 'quill.xml': quill.replace('</sec>', `${body}$&`) });
  const { papers } = await added({ 'new/quill.xml': jatsOf({ title: 'Saws', surname: 'Sedge', body }) }, workspace);

  expect(papers).toMatchObject([{ id: 'new-quill', title: 'Saws' }]);
});

it('never lets a paper that was kept replace a later topic of its name', async () => {
  const { workspace, store } = await added({ 'quill.xml': quill });
  const other = join(folderOf({ 'saws.xml': jatsOf({ title: 'Saws', surname: 'Sedge' }) }), 'saws.xml');
  await addTopic(workspace, { topic: 'quill', reference: other, citing: [], typed: {} }, quietJob);

  expect((await added({ 'tarn.xml': tarn }, workspace)).links).toEqual({ 'quill-2': ['tarn'] });
  expect(loadTopic(store, 'quill').paper.title).toBe('Saws');
});

it('takes a PDF and its markup for one paper, and stores the PDF once', async () => {
  const pdfs = examplePath('corpus', 'X31-1042', 'Documents_PDF');
  const files = Object.fromEntries(readdirSync(pdfs).map((name) => [name, readFileSync(join(pdfs, name))]));
  const { paper } = loadTopic((await added(files)).store, 'X31-1042');
  const { papers, store } = await added({ ...files, 'marked.xml': writePaperXml(paper) });

  expect(papers.filter(({ title }) => title === paper.title)).toMatchObject([{ id: 'marked', files: { length: 2 } }]);
  expect(store.all('SELECT id FROM sources')).toHaveLength(Object.keys(files).length);
});

it('adds nothing in a strict run if a file is unusable', async () => {
  const workspace = scratchWorkspace();

  await expect(added({ ...FOLDER, 'page.pdf': '<html>' }, workspace, { strict: true })).rejects.toThrow(/page\.pdf/);
  expect(workspace.store.topicIds()).toEqual([]);
});

it('names a list of citances and each unusable file, and goes on', async () => {
  const list = 'Citing Article\tCitation Text\nY1\tRopes help.\n';
  const { links, notices } = await added({
    ...FOLDER,
    'list.csv': list,
    'list.txt': list,
    'page.pdf': '<html>',
    'refs.bib': '@article{a, title = {',
  });

  expect(links).toEqual(LINKS);
  expect(notices).toEqual(
    [
      /list\.csv.*not read as a paper/,
      /list\.txt.*list of citances/,
      /page\.pdf.*Download/,
      /refs\.bib.*BibTeX.*Export it again/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it.each([
  [
    'library.bib',
    String.raw`@article{mueller_towing_2030,
	title = {Towing {Timber} on \emph{Slow} {Rivers}},
	copyright = {https://creativecommons.org/licenses/by/4.0/},
	doi = {10.1000/tow},
	author = {M{\"u}ller, Ada and ter Tarn, Owen},
	month = jan,
	year = {2030},
	note = {PMID: 12},
	file = {Full Text:files/7/scan.txt:text/plain;Snapshot:files/8/page.html:text/html},
}`,
    { license: 'CC BY 4.0' },
  ],
  [
    'library.ris',
    '\ufeffTY  - JOUR\r\nTI  - Towing Timber on Slow Rivers\r\nAU  - Müller, Ada\r\nAU  - ter Tarn, Owen\r\nDA  - 2030/01//\r\nPY  - 2030\r\nDO  - 10.1000/tow\r\nAN  - 12\r\nDP  - PubMed\r\nL1  - files/7/scan.txt\r\nER  - \r\n',
    {},
  ],
  [
    'library.json',
    JSON.stringify([
      {
        id: 'http://zotero.org/users/1/items/AB',
        type: 'article-journal',
        'citation-key': 'scan',
        title: 'Towing Timber on <i>Slow</i> Rivers',
        DOI: '10.1000/tow',
        note: 'PMID: 12',
        author: [
          { family: 'Müller', given: 'Ada' },
          { family: 'Tarn', given: 'Owen', 'non-dropping-particle': 'ter' },
        ],
        issued: { 'date-parts': [['2030', 1]] },
      },
    ]),
    {},
  ],
])("takes a paper's details from %s, and links it by them", async (name, content, more) => {
  const { store, links, notices } = await added({
    [name]: content,
    'files/7/scan.txt': 'Page one\n\nBarges float.\n',
    'reed.xml': reed,
  });

  expect([links, notices]).toEqual([{ scan: ['reed'] }, []]);
  expect(loadTopic(store, 'scan').paper).toMatchObject({
    title: 'Towing Timber on Slow Rivers',
    authors: ['Ada Müller', 'Owen ter Tarn'],
    year: '2030',
    doi: '10.1000/tow',
    pmid: '12',
    ...more,
  });
});

it('links a paper by its corrected title, and leaves out what was unticked', async () => {
  const workspace = scratchWorkspace();
  const folder = folderOf({ ...FOLDER, 'tarn.xml': tarn.replace('Kilns for Wet Beams', 'Open Shelf Online') });
  const files = (await dispatch(workspace, 'papers.read', { paths: [{ chosenPath: folder }] })).map(({ file }) => file);
  const plan = {
    files,
    typed: [{ id: 'tarn', title: 'Kilns for Wet Beams' }],
    dropped: [{ topic: 'quill', citing: 'reed', sid: 2 }],
  };
  await dispatch(workspace, 'papers.addFolder', { ...plan, topics: ['quill', 'tarn'] });

  expect(['quill', 'tarn'].map((id) => workspace.store.citances(id).map(({ citing }) => citing))).toEqual([
    ['tarn'],
    ['reed'],
  ]);
});

describe.skipIf(!hasShared)('real folders', () => {
  it('finds the titles and links of twelve PDFs', { timeout: 120_000 }, async () => {
    const wanted = Object.entries<{ title: string; citedBy: string[] }>(
      JSON.parse(readFileSync(samplePath('folder-of-pdfs.json'), 'utf8')),
    );
    const { papers } = await added(samplePath('folder-of-pdfs'), scratchWorkspace(), { dryRun: true });

    expect(
      new Map(papers.map(({ id, title, citedBy }) => [id, { title, citedBy: citedBy.map((one) => one.id) }])),
    ).toEqual(new Map(wanted));
  });

  it('finds the six links among 97 JATS articles', { timeout: 120_000 }, async () => {
    expect((await added(samplePath('folder-of-jats'), scratchWorkspace(), { dryRun: true })).links).toEqual({
      PMC1142324: ['PMC1420314'],
      PMC116589: ['PMC544401'],
      PMC194730: ['PMC1087847'],
      PMC548520: ['PMC1193523', 'PMC1435744'],
      PMC549712: ['PMC545075'],
    });
  });
});
