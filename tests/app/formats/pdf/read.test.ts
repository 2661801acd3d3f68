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
