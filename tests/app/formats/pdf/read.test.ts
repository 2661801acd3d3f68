import * as fc from 'fast-check';
import { degrees, PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { sentencesOfArticle } from '../../../../app/formats/articles/article.ts';
import { sentenceBoxes } from '../../../../app/formats/pdf/boxes.ts';
import { readPdfArticle } from '../../../../app/formats/pdf/read.ts';
import type { PdfPage, Run } from '../../../../app/formats/pdf/runs.ts';
import { checkUsable } from '../../../../app/formats/pdf/usability.ts';
import { pdfPages } from '../../../../main/readers/pdf-pages.ts';
import { articleAt, textsOf } from '../../../support/reading.ts';
import { hasShared, samplePath } from '../../../support/shared-data.ts';

function run(text: string, y: number, { x = 72, size = 10, font = 'roman' } = {}): Run {
  return { text, x, y, size, font, width: 0.5 * size * text.length };
}
const lines = (top: number, ...texts: string[]) => texts.map((text, at) => run(text, top + 12 * at));
const page = (...runs: (Run | Run[])[]): PdfPage => ({
  width: 612,
  height: 792,
  runs: runs.flat(),
  turns: 0,
  sideways: '',
});

const FILLER = [
  'Barges carry the timber down the river in the early spring.',
  'Crews then haul the empty boats back along the northern bank.',
];
const filler = (top: number) => lines(top, ...FILLER, ...FILLER, ...FILLER);
const OPENING = [
  run('Towing Timber on Slow Rivers', 80, { size: 17, font: 'bold' }),
  run('Ada Quill and Owen Tarn', 110, { size: 12 }),
  run('1 Introduction', 150, { size: 12, font: 'bold' }),
  ...filler(170),
];
const BROKEN_OFF = run('We measured the strain on each of the ropes that held the', 242);
const read = (...pages: PdfPage[]) =>
  sentencesOfArticle(readPdfArticle(pages)).filter(({ text }) => !FILLER.includes(text));
const texts = (...pages: PdfPage[]) => read(...pages).map(({ text }) => text);

describe('the first page', () => {
  it("gives the title, the authors, and the id and year in arXiv's stamp", () => {
    expect(readPdfArticle([{ ...page(OPENING), sideways: 'arXiv:3101.00001v2 [cs.CL] 4 May 2032' }])).toMatchObject({
      title: 'Towing Timber on Slow Rivers',
      authors: ['Ada Quill', 'Owen Tarn'],
      year: '2031',
      arxiv: '3101.00001',
    });
  });

  it('joins a title in small capitals, and spells it as the text does', () => {
    const title = [run('TOWNET: HAULING OF TIM-', 60, { size: 17 }), run('BER', 80, { size: 13.6 })];

    expect(
      readPdfArticle([page(title, OPENING.slice(1), run('We call the new method TowNet from here on.', 242))]).title,
    ).toBe('TowNet: Hauling of Timber');
  });

  it("takes neither a journal's masthead for the title, nor raised letters for the ends of names", () => {
    const masthead = [run('JTT', 40, { size: 28 }), run('Journal of Timber Towing', 40, { x: 200, size: 28 })];
    const byline = [
      ...[run('Ada Quill', 110, { size: 12 }), run('a', 106, { x: 126, size: 8 })],
      ...[run('and Owen Tarn', 110, { x: 134, size: 12 }), run('b', 106, { x: 212, size: 8 })],
    ];

    expect(readPdfArticle([page(masthead, OPENING[0]!, byline, OPENING.slice(2))])).toMatchObject({
      title: 'Towing Timber on Slow Rivers',
      authors: ['Ada Quill', 'Owen Tarn'],
    });
  });

  it('is no cover sheet for having a table of contents, which is left out', () => {
    const contents = lines(170, '1 Ropes and their many uses . . . . 2', '2 Barges . . . . 3', '3 Tugs . . . . 4');
    const first = page(OPENING.slice(0, 2), run('Contents', 150, { size: 12, font: 'bold' }), contents);
    const second = page(run('1 Ropes and their many uses', 80, { size: 14, font: 'bold' }), filler(100));

    expect(readPdfArticle([first, second]).title).toBe('Towing Timber on Slow Rivers');
    expect(texts(first, second)).toEqual([]);
  });

  it('keeps the dates of receipt out of a sentence that goes on overleaf', () => {
    const received = run('Received: 6 May 2031', 400, { x: 400, font: 'sans' });

    expect(texts(page(OPENING, BROKEN_OFF, received), page(run('logs together.', 80)))[0]).toMatch(
      /that held the logs together\.$/,
    );
  });
});

describe('running text', () => {
  it("flows round a figure's labels, a footnote and the page numbers", () => {
    const note = run('¹ The ropes were all of the same make.', 700, { size: 8 });
    const figure = [
      run('Strain in newtons', 90, { x: 150, font: 'sans' }),
      run('0 20 40', 150, { x: 150, font: 'sans' }),
      run('Figure 1: Strain by hour.', 190),
    ];

    expect(
      texts(page(OPENING, BROKEN_OFF, note, run('1', 760)), page(figure, run('logs together.', 230), run('2', 760))),
    ).toEqual([
      'We measured the strain on each of the ropes that held the logs together.',
      '¹ The ropes were all of the same make.',
      'Figure 1: Strain by hour.',
    ]);
  });

  it('parts a listing from the sentences around it, unless one goes on behind it', () => {
    // Only a typewriter's letters are all equally wide.
    const set = (one: Run): Run => ({ ...one, width: one.width * (1 + (one.text.length % 7) / 60) });
    const code = (text: string, y: number) => run(text, y, { font: 'mono' });
    const prose = [
      ...OPENING,
      run('The loads are in the tow package (Quill 2031) and are read by:', 242),
      run('Each of the barges then has one row in the table of loads.', 300),
      run('The call for a single barge has always had the short form', 312),
      run('where the weight is given in tonnes and the depth in feet.', 370),
    ].map(set);
    const listings = [
      code('library(tow)', 264),
      code('data(loads)', 276),
      code('haul(weight,', 334),
      code('depth)', 346),
    ];
    const sheet = page([...prose, ...listings].sort((a, b) => a.y - b.y));
    const lastLine = run('Both are among the many arguments of the long call', 152);
    const overleaf = page([...filler(80), lastLine].map(set), { ...code('haul.', 152), x: 330 });

    expect(texts(sheet, overleaf).slice(0, 4)).toEqual([
      'The loads are in the tow package (Quill 2031) and are read by:',
      'library(tow) data(loads)',
      'Each of the barges then has one row in the table of loads.',
      'The call for a single barge has always had the short form haul(weight, depth) where the weight is given in tonnes and the depth in feet.',
    ]);
  });

  it('keeps the end of a sentence overleaf, where it leads into a formula', () => {
    const rest = [run('raft, and found the rule:', 80), run('s = w / n', 102, { x: 150 })];
    const overleaf = page(rest, run('where the weight of the raft is shared by all of the ropes.', 124), filler(136));

    expect(texts(page(OPENING, BROKEN_OFF), overleaf)[0]).toContain(
      'that held the raft, and found the rule: s = w / n',
    );
  });

  it('flows round a figure of prose that lies across both columns', () => {
    const column = (x: number, top: number, ...more: string[]) =>
      [...more, ...Array(4).fill('Tugs pull the rafts along the bank.')].map((text, at) =>
        run(text, top + 12 * at, { x }),
      );
    const first = page(OPENING.slice(0, 3), column(72, 170), column(280, 170), {
      ...run('We measured the strain on each of a', 218),
      x: 280,
    });
    const wide = 'This is the sample text which the crews were asked to read aloud at the lock.';
    const second = page(
      lines(80, wide, wide),
      run('Figure 1: The sample text.', 120, { x: 200 }),
      column(72, 150, 'dozen ropes that held it to a barge.'),
      column(280, 150),
    );

    expect(texts(first, second)).toContain('We measured the strain on each of a dozen ropes that held it to a barge.');
    expect(texts(first, second)).toContain(wide);
  });

  it("drops the odd pages' running head of a short paper, though it occurs once", () => {
    const headed = (head: string, ...runs: Run[]) => page(run(head, 40, { size: 9 }), runs);
    const pages = [
      page(OPENING),
      headed('Towing Timber', ...filler(170), BROKEN_OFF),
      headed('Quill and Tarn', run('raft to the barge on its way down the river to the sawmill.', 170)),
      headed('Towing Timber', ...filler(170)),
    ];

    expect(texts(...pages)).toEqual([`${BROKEN_OFF.text} raft to the barge on its way down the river to the sawmill.`]);
  });

  it('reads a list of references on behind pages of figures', () => {
    const entries = (top: number, ...names: string[]) =>
      names.map((name, at) => run(`${name} AB (2030). Notes on ${name}'s ropes. Knots, 1, 2-9.`, top + 20 * at));
    const labels = Array.from({ length: 90 }, (_, at) => run(`lock ${at}`, 80 + 6 * at, { size: 5 }));
    const { bibliography, sections } = readPdfArticle([
      page(OPENING, run('References', 270, { size: 12, font: 'bold' }), entries(290, 'Abery', 'Birch')),
      page(run('Figure 1: The locks of the river.', 60), labels),
      page(entries(80, 'Cole', 'Dunn', 'Eyre')),
    ]);

    expect(bibliography.map(({ text }) => text.slice(0, 4))).toEqual(['Aber', 'Birc', 'Cole', 'Dunn', 'Eyre']);
    expect(sections.at(-1)!.sentences).toMatchObject([{ text: 'Figure 1: The locks of the river.' }]);
  });

  it('keeps a line whole around a radical, even under a caption', () => {
    const line = [
      run('logs, divided by', 130),
      run('√', 122, { x: 155, font: 'math' }),
      run('n, and took the mean.', 130, { x: 160 }),
    ];

    expect(texts(page(OPENING, BROKEN_OFF), page(run('Figure 1: Ropes.', 90), line))[0]).toMatch(
      /held the logs, divided by √n, and took the mean\.$/,
    );
  });

  it('parts a run-in heading from its sentence, and leaves an italic name in its own', () => {
    const led = (lead: string, rest: string, y: number, gap: number) => [
      run(lead, y, { font: 'bold' }),
      run(rest, y, { x: 72 + 5 * lead.length + gap }),
    ];

    expect(
      texts(
        page(
          OPENING,
          led('Rope Wear', 'Quill (2030) saw it first.', 242, 10),
          led('Salmo trutta', 'Linnaeus swims here.', 254, 3),
        ),
      ),
    ).toEqual(['Rope Wear', 'Quill (2030) saw it first.', 'Salmo trutta Linnaeus swims here.']);
  });

  it('marks a sentence that breaks off, or that holds a displayed formula, and no other', () => {
    const formula = [
      run('The strain is then given by', 270),
      run('s = m g / n', 295, { x: 180 }),
      run('for a raft at rest.', 320),
    ];

    expect(
      sentencesOfArticle(
        readPdfArticle([page(OPENING, BROKEN_OFF, run('2 Results', 258, { size: 12, font: 'bold' }), formula)]),
      ).filter(({ unsure }) => unsure),
    ).toMatchObject([
      { text: BROKEN_OFF.text },
      { text: 'The strain is then given by s = m g / n for a raft at rest.' },
    ]);
  });

  it('drops line numbers in either margin, however often they come', async () => {
    const body = [...OPENING, ...filler(242), ...filler(314)];
    await fc.assert(
      fc.property(fc.constantFrom(1, 5), fc.constantFrom(30, 560), fc.boolean(), (step, x, areLast) => {
        const numbers = body.map(({ y }, at) => (at % step === 0 ? [run(String(95 + at), y, { x, size: 6 })] : []));
        const runs = areLast ? [body, ...numbers] : body.map((line, at) => [...numbers[at]!, line]);
        expect(readPdfArticle([page(...runs)])).toEqual(readPdfArticle([page(body)]));
      }),
      { seed: 15, numRuns: 20 },
    );
  });

  it('guesses the ligatures that a file does not name', () => {
    const damaged = 'The di\uffffcult \uffffrst haul had a di\ufffferent e\uffffect on the classi\uffffed \uffffow.';

    expect(texts(page(OPENING, run(damaged, 242)))).toEqual([
      'The difficult first haul had a different effect on the classified flow.',
    ]);
  });

  it('reads the signs of a font that keeps them at the codes of digits', () => {
    const count = (y: number) => [
      run('We had n', y),
      run('5', y, { x: 112, font: 'pi' }),
      run('30 rafts.', y, { x: 117 }),
    ];

    expect(texts(page(OPENING, ...[242, 254, 266, 278].map(count)))[0]).toBe('We had n=30 rafts.');
  });
});

it.each([
  ['above', 280],
  ['below', 350],
])('gives a table its caption from %s, and keeps the place of a missing value', (_, y) => {
  const row = (top: number, ...cells: string[]) =>
    cells.flatMap((text, at) => (text ? run(text, top, { x: 72 + 90 * at }) : []));
  const [rows, caption] = [
    [row(300, 'Boat', 'Crew', 'Tonnes'), row(312, 'Barge', '4', '41'), row(324, 'Raft', '', '12')].flat(),
    run('Table 1. Loads by boat.', y),
  ];

  expect(read(page(OPENING, y < 300 ? [caption, ...rows] : [...rows, caption], filler(400)))).toMatchObject([
    { text: 'Table 1. Loads by boat.' },
    { text: 'Boat | Crew | Tonnes', table: 'header' },
    { text: 'Barge | 4 | 41', table: 'row' },
    { text: 'Raft | | 12', table: 'row' },
  ]);
});

it('ends the bibliography at an appendix, which is text again', () => {
  const list = [
    run('References', 270, { size: 12, font: 'bold' }),
    ...lines(290, '[1] A. Reed. Ropes and their', 'wear. 2030.', '[2] B. Sedge. Hoists. 2029.'),
  ];
  const article = readPdfArticle([
    page(
      OPENING,
      list,
      run('A Knots', 360, { size: 12, font: 'bold' }),
      run('We tied the knots as Reed did [1].', 380),
    ),
  ]);

  expect(article.bibliography).toEqual([
    { label: '1', text: 'A. Reed. Ropes and their wear. 2030.' },
    { label: '2', text: 'B. Sedge. Hoists. 2029.' },
  ]);
  expect(article.sections.at(-1)).toMatchObject({
    number: 'A',
    title: 'Knots',
    sentences: [{ text: 'We tied the knots as Reed did [1].' }],
  });
});

it('refuses pages without text, and pages of nonsense', () => {
  expect(() => checkUsable('a.pdf', [page(run('7', 760)), page()])).toThrow(/no text/);
  expect(() => checkUsable('a.pdf', [page(run('Þß7 #ÆÁ '.repeat(80), 100))])).toThrow(/garbled/);
});

it.each([
  [90, 0, { x: 0.85, y: 0.1 }],
  [180, 0, { x: 0.2, y: 0.85 }],
  [270, 0, { x: 0.1, y: 0.2 }],
  [90, 90, { x: 0.1, y: 0.1 }],
])('reads a page with /Rotate %i and text at %i°, and marks it where it is shown', async (rotation, angle, corner) => {
  const pdf = await PDFDocument.create();
  const sheet = pdf.addPage([400, 400]);
  sheet.setRotation(degrees(rotation));
  sheet.drawText(FILLER[0]!, { x: angle ? 50 : 40, y: angle ? 40 : 350, size: 11, rotate: degrees(angle) });
  const pages = await pdfPages('turned.pdf', await pdf.save(), () => undefined);

  expect(pages[0]!.runs.map(({ text }) => text)).toEqual([FILLER[0]]);
  expect(sentenceBoxes([FILLER[0]!], pages)).toMatchObject([
    [{ x: expect.closeTo(corner.x, 1), y: expect.closeTo(corner.y, 1) }],
  ]);
});

it.skipIf(!hasShared)(
  'loses no part of a real sentence at a page break or a radical, and lets no label in',
  async () => {
    const attention = textsOf(await articleAt(samplePath('folder-of-pdfs', 'Attention.pdf')));
    const nature = textsOf(await articleAt(samplePath('pdf', 'natcommun-s41467-023-44678-x.pdf')));

    expect(attention.filter((text) => /dot products of the query.*softmax.*values\.$/.test(text))).toHaveLength(1);
    expect(attention.filter((text) => text.endsWith('√'))).toEqual([]);
    expect(nature.filter((text) => /.Received:|No\. of proteins|500 1000/.test(text))).toEqual([]);
  },
);
