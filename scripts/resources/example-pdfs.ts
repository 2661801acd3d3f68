import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { articleOfPaper } from '../../app/formats/articles/article.ts';
import { readPaperXml } from '../../app/formats/scisumm/paper-xml.ts';
import type { Paper } from '../../app/model/paper.ts';
import { resourcePath } from '../../main/locations.ts';
import { typeset, type Manuscript } from './typeset.ts';

const TOPIC = resourcePath('example', 'corpus', 'X31-1042');
const VENUE = 'Proceedings of the Imaginary Workshop on Old Print';
const SENTENCES_PER_PARAGRAPH = 4;

/** Every name here is invented. */
const AUTHORS: Record<string, string[]> = {
  'X31-1042': ['Ines Marlowe', 'Haruo Tanaka'],
  'X32-1007': ['Odile Brandvold', 'Tomás Quill'],
  'X32-2015': ['Jürgen Aldermatt', 'Priya Fenwick'],
  'X33-1021': ['Noor Castellane'],
  'X33-3004': ['Wendell Okoro', 'Sanna Liefeld'],
  'X34-1033': ['Maren Dunleavy', 'Ilya Sorrel'],
};

/** The works that the papers cite, each under the name that shows a citation of it. */
const WORKS = {
  Adeyemi:
    'Folake Adeyemi and Rune Voss. 2026. Restoring punctuation in speech transcripts. Journal of Invented Results, 4(2):101-118.',
  Halloran:
    'Bree Halloran, Anton Mirek, and Lucia Penhale. 2028. Correcting recognition errors in scanned books. Journal of Invented Results, 6(1):33-52.',
  Marlowe: `Ines Marlowe and Haruo Tanaka. 2031. Finding sentence boundaries in old print with lexical anchors (an invented example). In ${VENUE}, pages 1-3.`,
  Ostrander: 'Casimir Ostrander. 2019. Full stops and abbreviations. Fictitious University Press.',
};

function manuscriptOf(paper: Paper): Manuscript {
  const sections = articleOfPaper(paper).sections.filter(({ kind }) => kind !== 'title');
  return {
    title: paper.title,
    authors: AUTHORS[paper.work]!,
    address: 'Fictitious University',
    runningHead: 'An invented example for Citespan: it reports no real work',
    imprint: `${VENUE}, 20${paper.work.slice(1, 3)}`,
    sections: sections.map(({ kind, number, title, sentences }) => ({
      heading: kind === 'abstract' ? 'Abstract' : `${number}   ${title}`.trim(),
      paragraphs: Object.values(
        Object.groupBy(sentences, (_, index) =>
          kind === 'abstract' ? 0 : Math.floor(index / SENTENCES_PER_PARAGRAPH),
        ),
      ).map((group) => group!.map(({ text }) => text).join(' ')),
    })),
    references: Object.entries(WORKS).flatMap(([name, entry]) => (paper.text.includes(name) ? entry : [])),
  };
}

/** The example's papers as PDFs, by file name. */
async function examplePdfs(): Promise<Map<string, Uint8Array>> {
  const files = ['Reference_XML', 'Citance_XML'].flatMap((folder) =>
    readdirSync(join(TOPIC, folder)).map((name) => join(TOPIC, folder, name)),
  );
  const papers = files.map((file) => readPaperXml(file, readFileSync(file, 'utf8'), basename(file, '.xml')).paper);
  return new Map(
    await Promise.all(papers.map(async (paper) => [`${paper.work}.pdf`, await typeset(manuscriptOf(paper))] as const)),
  );
}

export async function buildExamplePdfs(): Promise<void> {
  mkdirSync(join(TOPIC, 'Documents_PDF'), { recursive: true });
  for (const [name, bytes] of await examplePdfs()) writeFileSync(join(TOPIC, 'Documents_PDF', name), bytes);
}
