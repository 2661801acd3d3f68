import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fragmentsOf, spanMaker } from '../../../../app/formats/dataset/fragments.ts';
import { splitsOf } from '../../../../app/formats/dataset/splits.ts';
import { digestOf, restoring } from '../../../../app/formats/jsonl/textless.ts';
import { textOf } from '../../../../app/model/paper.ts';
import { ACCURACY } from '../../../../app/model/questions.ts';
import { addTopic, experiment, exportFrom, importInto, status } from '../../../../main/library/index.ts';
import { schemeOf } from '../../../../main/services/project/settings.ts';
import { referencePaper } from '../../../../main/services/project/topics.ts';
import { readFiles } from '../../../support/corpus-files.ts';
import { CITANCE, CLAIMS, DATA_SET, DOCUMENTS, lines, PAPER, parsed, SCIFACT } from '../../../support/data-sets.ts';
import { emptyStore, exported, imported } from '../../../support/imported-files.ts';
import { rowsIn } from '../../../support/rows.ts';
import { scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { biomedicalPath, corpusPath, examplePath, hasShared } from '../../../support/shared-data.ts';
import { paperOf } from '../../../support/small-topic.ts';
import { SAVED_AS } from '../../../support/streams.ts';

const quiet = { onWarning: () => undefined };
const GOLD = { labels: 'gold' } as const;

describe('a data set', () => {
  it('comes in as two files, brings its questions along, and goes out in one pinned shape', () => {
    const { store, notices } = imported(DATA_SET);
    expect(notices).toEqual(['citances.jsonl: the project gains the question Accuracy.']);
    expect(schemeOf(store).questions).toEqual([{ ...ACCURACY, required: false }]);
    expect(referencePaper(store, PAPER.id).sections.map(({ kind, number }) => kind + number)).toEqual([
      'title',
      'abstract',
      'body2',
    ]);

    const files = exported(store, 'dataset', GOLD);
    const answer = {
      ...CITANCE.answers[0],
      fragments: [],
      reason: '',
      unresolved: [],
      note: '',
    };
    expect(parsed(files['citances.jsonl']!)[0]).toEqual({
      ...CITANCE,
      number: '1',
      answers: [{ ...answer, unsure: false, mode: 'imported', depth: null, reuse: null }],
      gold: { ...answer, annotator: null, alsoValid: [], basis: 'single answer' },
    });
    expect(parsed(files['papers.jsonl']!)).toMatchObject([PAPER]);
  });

  it('declares in its card every key of its lines, and no other', () => {
    const files = exported(imported(DATA_SET).store, 'dataset', GOLD);
    const declared = JSON.parse(/^dataset_info: (.*)$/m.exec(files['README.md'] as string)![1]!);
    const check = (value, features) => {
      expect(Object.keys(value).sort()).toEqual(features.map(({ name }) => name).sort());
      for (const { name, struct, list } of features) {
        if (struct) check(value[name], struct);
        if (Array.isArray(list)) for (const item of value[name]) check(item, list);
      }
    };
    for (const { config_name, features } of declared) check(parsed(files[`${config_name}.jsonl`]!)[0], features);
  });

  it.each(Object.entries(SAVED_AS))('needs only ids, plain sentences and texts, saved as %s', (_, save) => {
    const papers = save(lines({ id: 7, sentences: ['A naïve barge.', 'It floats.'], title: null }));
    const { records } = imported({
      'papers.jsonl': papers,
      'citances.jsonl': save(lines({ topic: 7, text: 'Naïve.', answers: [{ sids: [0] }] })),
    });
    expect(records).toMatchObject([{ topic: '7', text: 'Naïve.', annotator: 'unnamed', sids: [0] }]);
  });

  it('keeps values apart that differ only by a sign, and takes numbers in quotes', () => {
    const given = [-1, 1, '+1', 0.5, '+', '-', 'ER+', 'ER-', 'C', 'C++', '<5', '>5'];
    const answers = given.map((stance, at) => ({ annotator: `A${at + 10}`, sids: ['1'], questions: { stance } }));
    const { store } = imported({ ...DATA_SET, 'citances.jsonl': lines({ ...CITANCE, answers }) });
    const [citance] = parsed(exported(store, 'dataset', GOLD)['citances.jsonl']!);
    const ids = given.map((value) => String(value).toLowerCase());
    expect(citance.answers.map(({ questions }) => questions.stance)).toEqual(ids);
    expect(schemeOf(store).questions![0]!.values.map(({ label }) => label.toLowerCase())).toEqual(ids);
  });

  it('refuses an answer that stands outside "answers"', () => {
    const citances = lines({ topic: PAPER.id, text: 'Tugs are quicker.', sids: [2] });
    expect(() => imported({ ...DATA_SET, 'citances.jsonl': citances })).toThrow(/line 1: "sids" stands outside/);
  });

  it("passes over SciFact's folds, and reads its labels in any case", () => {
    const claims = lines({ ...CLAIMS[1], evidence: { 9: [{ sentences: [0], label: ' Contradict' }] } });
    const files = { ...SCIFACT, 'claims_dev.jsonl': claims, 'cross_validation/fold_1/claims_dev_1.jsonl': claims };
    const { store, notices } = imported(files, emptyStore(), { strict: true });
    expect(notices).toContainEqual(expect.stringMatching(/claims_dev_1.jsonl: it is one of SciFact's folds/));
    expect(schemeOf(store).questions!.map(({ id }) => id)).toEqual(['accuracy']);
  });

  it('is read from its folder or its files, and no export is written over it', async () => {
    const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
    for (const [name, text] of Object.entries(DATA_SET)) writeFileSync(join(folder, name), text);
    const files = Object.keys(DATA_SET).map((name) => join(folder, name));
    for (const inputs of [[folder], files]) {
      const project = join(elsewhere, `${inputs.length}.citespan`);
      expect(await importInto({ project, inputs, strict: true, ...quiet })).toMatchObject({ citances: 2 });
      const written = exportFrom({ project, format: 'dataset', out: folder, ...quiet });
      await expect(written).rejects.toThrow(/where the project's corpus came from/);
    }
    expect(readFiles(folder)).toEqual(
      Object.fromEntries(Object.keys(DATA_SET).map((name) => [name, expect.anything()])),
    );
  });

  it('adds nothing the second time, and keeps a ruling, several values and a new value', () => {
    const answers = [
      {
        annotator: 'A',
        sids: [1],
        facets: ['Results_Citation'],
        questions: { Accuracy: 'Not substantiated', tone: ['warm', 'dry'] },
      },
      { annotator: 'B', answer: 'no-match', questions: { accuracy: 'invented' } },
    ];
    const gold = { sids: [2], facets: ['aim'], questions: { tone: 'dry' } };
    const files = { ...DATA_SET, 'citances.jsonl': lines({ ...CITANCE, answers, gold }) };
    const { store, notices } = imported(files, imported(DATA_SET).store);
    expect(notices[0]).toContain('gains the value Invented of Accuracy, the question Tone');
    const out = exported(store, 'dataset', GOLD);
    expect(parsed(out['citances.jsonl']!)[0]).toMatchObject({
      answers: [
        { facets: ['results'], questions: { accuracy: 'not-substantiated', tone: ['dry', 'warm'] } },
        answers[1],
      ],
      gold: { sids: [2], questions: { tone: ['dry'] }, basis: 'ruling' },
    });

    const before = rowsIn(store);
    for (const again of [files, out]) expect(rowsIn(imported(again, store).store)).toEqual(before);
    expect(exported(imported(out).store, 'dataset', GOLD)).toEqual(out);
  });

  it.each(
    [
      [
        'citances.jsonl',
        '{"topic": "Z31-0001", "text": "Cut',
        /citances.jsonl, line 3: it is not JSON .*Put one whole object/,
      ],
      ['citances.jsonl', lines({ topic: 'Z31-0001' }), /line 3: "text": it is missing. Mend the line/],
      ['citances.jsonl', lines({ topic: 'Z9', text: '' }), /line 3: papers.jsonl has no paper "Z9". Add it/],
      ['citances.jsonl', lines(CITANCE), /line 3: an earlier citance of Z31-0001 has the id "c1"/],
      [
        'citances.jsonl',
        lines({ ...CITANCE, id: 'c2', answers: [{ sids: [3] }] }),
        /line 3: Z31-0001 has no sentence 3. Check/,
      ],
      [
        'citances.jsonl',
        lines({ ...CITANCE, id: 'c2', answers: [{ sids: ['one'] }] }),
        /line 3: "answers.0.sids.0": .*expected number/,
      ],
      ['citances.jsonl', lines({ ...CITANCE, id: 'c2', answers: [{}] }), /line 3: an answer has no "sids"/],
      ['citances.jsonl', '\n'.repeat(500_001), /citances.jsonl: it is past the limit of 500,000 lines/],
      [
        'papers.jsonl',
        lines({ id: 'Z2', sentences: [{ sid: 4 }] }),
        /papers.jsonl, line 2: "sentences.0.text": it is missing/,
      ],
      ['papers.jsonl', lines({ id: 'Z2', sentences: Array(100_001).fill('') }), /past the limit of 100,000 sentences/],
    ].map(([file, line, message]) => ({ file, line, message })),
  )('is refused whole: $message', ({ file, line, message }) => {
    const store = emptyStore();
    expect(() => imported({ ...DATA_SET, [file]: DATA_SET[file] + line }, store)).toThrow(message);
    expect(Object.values(rowsIn(store)).flat()).toEqual([]);
  });

  it('keeps any part of a sentence, counted in code points', async () => {
    const paper = paperOf(['Title', 'Barges carry 🪵 timber.', 'Tugs tow.']);
    const { start } = paper.sentences[1]!;
    expect(fragmentsOf(paper, [{ start: start + 16, end: start + 22 }])).toEqual([{ sid: 1, start: 15, end: 21 }]);
    const fragments = fc
      .tuple(fc.nat(10), fc.integer({ min: 11, max: 21 }))
      .map(([from, end]) => [{ sid: 1, start: from, end }]);
    await fc.assert(
      fc.property(
        fragments,
        (given) => void expect(fragmentsOf(paper, spanMaker(paper)([1, 2], given))).toEqual(given),
      ),
      { seed: 1 },
    );
  });

  it('gives every split some papers, whatever their order', async () => {
    const property = fc.property(fc.uniqueArray(fc.string(), { minLength: 3 }), (ids) => {
      const splits = splitsOf(ids.map((id) => ({ id })));
      expect(new Set(splits.values())).toEqual(new Set(['train', 'validation', 'test']));
      expect(splitsOf(ids.toReversed().map((id) => ({ id })))).toEqual(splits);
    });
    await fc.assert(property, { seed: 1 });
  });

  it.skipIf(!hasShared)(
    'carries Training-Set-2018 out and back, with all its answers and the same scores',
    async () => {
      const [project, out, copy] = ['lab.citespan', 'set', 'copy.citespan'].map((name) => join(scratchFolder(), name));
      await importInto({ project, inputs: corpusPath('Training-Set-2018'), ...quiet });
      await exportFrom({ project, format: 'dataset', out, ...quiet });
      await importInto({ project: copy, inputs: out, ...quiet });

      expect(await status({ project: copy })).toEqual({ ...(await status({ project })), judgements: 753 });
      const scores = async (inputs: string) => ({
        ...(await experiment({ inputs, method: ['bm25', 'lead'], folds: 2, ...quiet })),
        command: '',
      });
      expect(await scores(out)).toEqual(await scores(project));
    },
  );
});

describe("SciFact's layout", () => {
  it('comes back as it went in, with its labels, its rationales and the claims that cite two documents', () => {
    const { store, records } = imported(SCIFACT);
    expect(records.map(({ topic, number, sids }) => [topic, number, sids])).toEqual([
      ['7', '3', [0, 1, 2]],
      ['7', '8', 'unanswered'],
      ['9', '3', 'no match'],
      ['9', '4', [0]],
    ]);
    const files = exported(store, 'scifact', GOLD);
    expect([parsed(files['corpus.jsonl']!), parsed(files['claims_dev.jsonl']!)]).toEqual([DOCUMENTS, CLAIMS]);
  });

  it('numbers papers and claims that have no number, and reads their names back', () => {
    const files = exported(imported(DATA_SET).store, 'scifact', GOLD);
    expect(parsed(files['claims_test.jsonl']!)[0]).toMatchObject({
      id: 1,
      evidence: { 1: [{ sentences: [1], label: 'ACCURATE' }] },
    });
    expect(imported(files).records[0]).toMatchObject({ topic: PAPER.id, citing: CITANCE.citing, sids: [1] });
  });

  it.each([
    [{ 'claims_dev.jsonl': SCIFACT['claims_dev.jsonl'] }, 'it needs corpus.jsonl beside it'],
    [{ ...SCIFACT, 'corpus.jsonl': lines(DOCUMENTS[0]) }, 'claims_dev.jsonl, line 1: corpus.jsonl has no document 9'],
    [
      { ...SCIFACT, 'corpus.jsonl': lines(DOCUMENTS[0], { ...DOCUMENTS[1], abstract: [] }) },
      'line 2: document 9 has no sentence 0',
    ],
  ])('names what is lacking (%#)', (files, message) => {
    expect(() => imported(files)).toThrow(message);
  });

  it.skipIf(!hasShared)(
    'reads the claims of Citation-Integrity as ten papers with Accuracy, and writes them back',
    () => {
      const text = readFileSync(biomedicalPath('..', 'claims-dev.jsonl'), 'utf8');
      const claims = parsed(text);
      const abstract = Array.from({ length: 60 }, (_, at) => `Sentence ${at}.`);
      const documents = [...new Set(claims.flatMap(({ cited_doc_ids }) => cited_doc_ids))].map((doc_id) => ({
        doc_id,
        abstract,
      }));

      const { store, report } = imported({ 'corpus.jsonl': lines(...documents), 'claims-dev.jsonl': text });

      expect(report.found).toMatchObject({ topics: 10, citances: 316, judgements: 316 });
      expect(schemeOf(store)).toMatchObject({
        facets: [],
        questions: [{ id: 'accuracy', multiple: false, values: ACCURACY.values }],
      });
      expect(parsed(exported(store, 'scifact', GOLD)['claims_dev.jsonl']!)).toEqual(claims);
    },
  );
});

describe('publishing without text', () => {
  it('finds sentences that were split or joined since, and no others', () => {
    const restore = restoring([['Barges float. Tugs tow.', 'Kilns', 'dry.', 'It rains.']]);
    const of = (...texts: string[]) => restore(texts.map((text) => ({ length: text.length, digest: digestOf(text) })));
    const repaired = ['Barges float.', 'Tugs tow.', 'Kilns dry.', 'It rains.'];
    expect([of(...repaired), of('It rains.', 'It snows.')]).toEqual([repaired, null]);
  });

  it.each(['dataset', 'release'] as const)(
    'keeps every sentence out of a %s, and restores them from the papers',
    async (format) => {
      const [project, out, copy, other] = ['lab.citespan', 'out', 'copy.citespan', 'other.txt'].map((name) =>
        join(scratchFolder(), name),
      );
      await importInto({ project, inputs: [examplePath('corpus'), examplePath('answers')], ...quiet });
      const report = await exportFrom({ project, format, text: false, out, ...quiet });
      const paper = referencePaper(scratchWorkspace({ path: project }).store, 'X31-1042');
      const published = Object.values(readFiles(out)).join('\n');
      expect(
        paper.sentences
          .slice(1)
          .map((one) => textOf(paper, one))
          .filter((text) => published.includes(text)),
      ).toEqual([]);
      expect(report.unlicensed).toEqual([]);

      writeFileSync(other, 'Another paper\n\nIt says other things entirely.\n');
      await expect(importInto({ project: copy, inputs: out })).rejects.toMatchObject({ options: ['papers'] });
      await expect(importInto({ project: copy, inputs: out, papers: other })).rejects.toThrow(
        'has the sentences of X31-1042',
      );
      expect(existsSync(copy)).toBe(false);
      await importInto({
        project: copy,
        inputs: out,
        papers: examplePath('corpus', 'X31-1042', 'Reference_XML', 'X31-1042.xml'),
        ...quiet,
      });
      expect(referencePaper(scratchWorkspace({ path: copy }).store, 'X31-1042')).toEqual(paper);
      expect(await status({ project: copy })).toEqual(await status({ project }));
    },
  );

  it('restores a paper that was read from a file, under the title that someone corrected', async () => {
    const [papers, folder] = [scratchFolder(), scratchFolder()];
    const body = [{ section: 'Introduction', text: 'Barges carry timber. Tugs are quicker.', cite_spans: [] }];
    writeFileSync(join(papers, 'quill.json'), JSON.stringify({ title: 'Twoing', body_text: body }));
    const project = join(folder, 'lab.citespan');
    await addTopic({ project, id: 'quill', reference: join(papers, 'quill.json'), title: 'Towing', ...quiet });
    await exportFrom({ project, format: 'release', text: false, out: join(folder, 'out'), ...quiet });

    for (const [at, inputs] of [join(folder, 'out'), join(folder, 'out', 'dataset')].entries()) {
      const copy = join(folder, `${at}.citespan`);
      await importInto({ project: copy, inputs, papers, ...quiet });
      expect(referencePaper(scratchWorkspace({ path: copy }).store, 'quill').text).toMatch(/^Towing\sBarges carry/);
    }
  });

  it('releases only the papers in use, names their licences, and can leave the PDFs out of a history', async () => {
    const folder = scratchFolder();
    const [project, corpus, idle] = ['lab.citespan', 'corpus', 'idle.txt'].map((name) => join(folder, name));
    cpSync(examplePath('corpus'), corpus, { recursive: true });
    writeFileSync(idle, 'Idle\n\nThis paper cites nothing at all.\n');
    await importInto({ project, inputs: corpus, ...quiet });
    await addTopic({ project, id: 'X31-1042', citing: idle, ...quiet });
    await addTopic({
      project,
      id: 'pdf',
      reference: join(corpus, 'X31-1042', 'Documents_PDF', 'X31-1042.pdf'),
      ...quiet,
    });
    const warnings: string[] = [];
    await exportFrom({
      project,
      format: 'release',
      out: join(folder, 'release'),
      onWarning: ({ message }) => warnings.push(message),
    });

    const files = readFiles(join(folder, 'release'));
    expect(Object.values(files).join()).not.toContain('cites nothing at all');
    expect(String(files['papers.csv'])).toMatch(/^X31-1042,cited,.*,unknown,/m);
    expect(Object.keys(files)).toContain('dataset/citances.jsonl');
    expect(warnings.join()).toMatch(/The licence of .*X31-1042.* is unknown/);

    const history = async (pdfs: boolean) => {
      await exportFrom({ project, format: 'jsonl', pdfs, out: join(folder, `${pdfs}`), ...quiet });
      return readFileSync(join(folder, `${pdfs}`, 'project.jsonl'), 'utf8').includes('"hex"');
    };
    expect([await history(true), await history(false)]).toEqual([true, false]);
    expect(
      (await importInto({ project: join(folder, 'back.citespan'), inputs: join(folder, 'false'), ...quiet })).topics,
    ).toBe(2);
  });
});
