import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { foldsByPaper } from '../../app/evaluation/folds.ts';
import { trainedOn } from '../../app/methods/model-file.ts';
import { seenBy } from '../../app/methods/seen-papers.ts';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { textOf } from '../../app/model/paper.ts';
import { starterModel } from '../../main/engine/engine.ts';
import { starterProposals } from '../../main/engine/starter-proposals.ts';
import { Store } from '../../main/store/store.ts';
import { citespan, citespanJson } from '../support/command-line.ts';
import { readFiles } from '../support/corpus-files.ts';
import { answeredFrom, inventedTopic, rowsOf, writeAnsweredProject } from '../support/invented-topics.ts';
import { scratchFolder } from '../support/scratch.ts';
import { biomedicalPath, hasShared } from '../support/shared-data.ts';
import { paperOf } from '../support/small-topic.ts';

describe('promise 4: no reported score comes from a model that was trained on the paper being scored', () => {
  it('tests each paper once, and keeps one text under two ids in one fold', () => {
    const topics = [1, 2, 3, 4, 5, 6, 7].map(inventedTopic);
    topics.push({ ...topics[0]!, id: 'copy' });
    for (let seed = 0; seed < 20; seed++) {
      const folds = foldsByPaper(topics, 3, seed);
      expect(folds.flatMap(({ test }) => test).sort()).toEqual(topics.map(({ id }) => id).sort());
      for (const { training, test } of folds) {
        expect(training.filter((id) => test.includes(id))).toEqual([]);
        expect(test.includes('copy')).toBe(test.includes(topics[0]!.id));
      }
    }
  });

  it("proposes the same for a test paper, whatever that paper's own answers are", () => {
    const predictions = (heading: string, facet: string) => {
      const folder = scratchFolder();
      const project = writeAnsweredProject(join(folder, 'Lab.citespan'), [1, 2, 3]);
      const store = new Store(project, { create: false });
      store.add(rowsOf(answeredFrom(heading, inventedTopic(9), () => facet)));
      store.close();
      citespanJson('experiment', project, '--method', 'listwise', 'supervised', '--out', join(folder, 'out'));
      return Object.entries(readFiles(join(folder, 'out', 'predictions'))).filter(
        ([path]) => path.endsWith('Z31-1009.csv') && !path.includes('gold'),
      );
    };
    const first = predictions('Introduction', 'hypothesis');

    expect(first).not.toEqual([]);
    expect(predictions('Experiments', 'results')).toEqual(first);
  });

  it('measures sway without the papers that the bundled model was trained on', async () => {
    const topic = inventedTopic(1);
    const [seen] = starterModel('listwise').card.works;
    const proposed = async (work: string) =>
      (await starterProposals([{ ...topic, paper: { ...topic.paper, work } }], SCISUMM_SCHEME, () => {})).size;

    expect(await proposed(topic.id)).toBe(10);
    expect([await proposed(seen!), await proposed(`${seen!.toLowerCase()} (1)`)]).toEqual([0, 0]);
  });

  it('knows a paper by its text, under another id and title', () => {
    const topic = answeredFrom('Approach', inventedTopic(1));
    const [title, ...rest] = topic.paper.sentences.map((sentence) => textOf(topic.paper, sentence));
    const isSeen = seenBy([trainedOn([topic])]);

    expect(isSeen({ id: 'other', paper: paperOf([`Not ${title}`, rest.join(' ')], 'other') })).toBe(true);
    expect(isSeen({ id: 'other', paper: inventedTopic(2).paper })).toBe(false);
  });

  it.skipIf(!hasShared)('warns of a renamed paper that the bundled model was trained on', () => {
    const folder = scratchFolder();
    for (const [path, text] of Object.entries(readFiles(biomedicalPath('PMC7239666')))) {
      const renamed = join(folder, 'letter', path.replaceAll('PMC7239666', 'letter'));
      mkdirSync(dirname(renamed), { recursive: true });
      writeFileSync(renamed, text.replaceAll('PMC7239666', 'letter'));
    }

    expect(citespan('propose', folder, '--out', scratchFolder()).stderr).toContain('was trained on letter');
  });

  it('refuses a model that saw a test paper, and sets that overlap', () => {
    const folder = scratchFolder();
    const [seen, partly, unseen] = [
      [1, 2],
      [2, 3],
      [3, 4],
    ].map((seeds) => writeAnsweredProject(join(folder, `${seeds.join('')}.citespan`), seeds)) as [
      string,
      string,
      string,
    ];
    const model = join(folder, 'model.json');
    citespanJson('train', seen, '--out', model);

    for (const flags of [
      [partly, '--model', model],
      [seen, '--test', partly],
    ]) {
      expect(citespan('experiment', ...flags)).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('Z31-1002'),
      });
    }
    expect(citespanJson('experiment', unseen, '--model', model).data.topics).toBe(2);
  });
});
