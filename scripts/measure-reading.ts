// Prints the table of accuracy in docs/new-topics.md.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Command } from 'commander';
import { sentencesOfArticle, type Article } from '../app/formats/articles/article.ts';
import { completedDetails, findCitances } from '../app/formats/citations/citances.ts';
import { findEntries } from '../app/formats/citations/entries.ts';
import { linkerOf } from '../app/formats/citations/links.ts';
import { refusedNotice } from '../app/formats/unreadable.ts';
import { textOf } from '../app/model/paper.ts';
import { noticeLine } from '../app/model/refusal.ts';
import { tasks } from '../main/jobs/tasks/papers.ts';
import { readTopics } from './read-topics.ts';
import { citancesFound, sentencesMatched, sumOf, wordsMissing, type Ratio } from './reading/measures.ts';
import { table } from './results/markdown.ts';

const TOPICS = ['C00-2123', 'C90-2039', 'C98-1097', 'E09-2008', 'J00-3003', 'W04-0213'];
const TWINS = { 'rsos-150395': 'doi:10.1098/rsos.150395', 'pone-0115884': 'doi:10.1371/journal.pone.0115884' };

const share = ({ hits, total }: Ratio): string => (hits / total).toFixed(3);
const percent = ({ hits, total }: Ratio): string => `${((100 * hits) / total).toFixed(1)}%`;
const read = async (file: string): Promise<Article> =>
  (await tasks.readPaper({ file, work: '' }, () => undefined)).articles[0]!;

/** By file name. An unusable one is named on standard error. */
async function pdfsIn(folder: string): Promise<Map<string, Article>> {
  const articles = new Map<string, Article>();
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.pdf'))
    .sort()) {
    await read(join(folder, file)).then(
      (article) => articles.set(basename(file, '.pdf'), article),
      (error: unknown) => console.error(noticeLine(refusedNotice(file, error))),
    );
  }
  return articles;
}

async function corpusRows(corpus: string): Promise<string[][]> {
  const scores: (Record<'recall' | 'precision' | 'withRows' | 'citances', Ratio> & { inAll: number })[] = [];
  for (const id of TOPICS) {
    const folder = join(corpus, 'Training-Set-2018', id);
    const { paper, citances } = (await readTopics(folder))[0]!;
    const citing = await pdfsIn(folder);
    const reference = citing.get(id)!;
    citing.delete(id);
    const listed = paper.sentences.map((sentence) => textOf(paper, sentence));
    const own = [{ text: reference.title, table: undefined }, ...sentencesOfArticle(reference)];
    const [all, prose] = [own, own.filter((sentence) => !sentence.table)].map((some) =>
      some.map(({ text }) => text),
    ) as [string[], string[]];
    const work = completedDetails(reference, [...citing.values()]);
    const found = new Map(
      [...citing].map(([name, article]) => [
        name.toLowerCase(),
        findCitances(article, work, findEntries(article.bibliography, work)),
      ]),
    );
    const byPaper = Map.groupBy(citances, (citance) => citance.citing.toLowerCase());
    scores.push({
      recall: sentencesMatched(listed, all),
      precision: sentencesMatched(prose, listed),
      withRows: sentencesMatched(all, listed),
      citances: sumOf(
        [...found].map(([name, ours]) =>
          citancesFound(
            (byPaper.get(name) ?? []).map(({ text }) => text),
            ours.map(({ text }) => text),
          ),
        ),
      ),
      inAll: [...found.values()].flat().length,
    });
  }
  const [recall, precision, withRows, citances] = (['recall', 'precision', 'withRows', 'citances'] as const).map(
    (key) => sumOf(scores.map((score) => score[key])),
  ) as [Ratio, Ratio, Ratio, Ratio];
  const inAll = scores.reduce((sum, score) => sum + score.inAll, 0);
  return [
    [`Reference PDFs of ${TOPICS.join(', ')}, against the corpus's XML`, 'Sentence recall', share(recall)],
    ['The same', "Precision, without and with tables' rows", `${share(precision)}, ${share(withRows)}`],
    [
      "Their citing PDFs, against the corpus's citances",
      `Found, of ${citances.total}`,
      `${citances.hits}, among ${inAll} in all`,
    ],
  ];
}

/** The abstract and the sections, without what is set aside from them. */
function runningText({ sections }: Article): string[] {
  const running = sections.filter(({ title }) => !/^(?:Captions|Footnotes|Text in figures|Table\b.*)$/.test(title));
  return running.flatMap(({ sentences }) => sentences.map(({ text }) => text));
}

async function twinRows(samples: string): Promise<string[][]> {
  const rows = [];
  for (const [name, doi] of Object.entries(TWINS)) {
    const pdf = runningText(await read(join(samples, 'pdf', `${name}.pdf`)));
    const jats = runningText(await read(join(samples, 'jats', `${name}.xml`)));
    const [lost, intruding] = [
      wordsMissing(jats.join(' '), pdf.join(' ')),
      wordsMissing(pdf.join(' '), jats.join(' ')),
    ];
    const figures = [share(sentencesMatched(jats, pdf)), percent(lost), percent(intruding)];
    rows.push([`${doi}, PDF against JATS`, 'Sentence recall; words lost; words intruding', figures.join('; ')]);
  }
  return rows;
}

async function folderRow(samples: string): Promise<string[]> {
  const wanted = JSON.parse(readFileSync(join(samples, 'folder-of-pdfs.json'), 'utf8')) as Record<
    string,
    { title: string; citedBy: string[] }
  >;
  const papers = [...(await pdfsIn(join(samples, 'folder-of-pdfs')))];
  const listedIn = linkerOf(papers.map(([, article]) => article));
  const links = papers.flatMap(([citing, { bibliography }]) =>
    [...listedIn(bibliography).keys()].map((at) => ({ citing, cited: papers[at]![0] })),
  );
  const right = links.filter(({ citing, cited }) => wanted[cited]!.citedBy.includes(citing)).length;
  const titles = papers.filter(([id, { title }]) => title === wanted[id]!.title).length;
  const total = Object.values(wanted).flatMap(({ citedBy }) => citedBy).length;
  return [
    `${papers.length} PDFs on language models`,
    `Titles; links, of ${total}; other links`,
    `${titles}; ${right}; ${links.length - right}`,
  ];
}

const [corpus, samples] = new Command('measure-reading')
  .argument('<corpus>', "the folder of CL-SciSumm's sets")
  .argument('[samples]', 'the folder with pdf, jats and folder-of-pdfs')
  .parse().args as [string, string?];
const rows = [
  ...(await corpusRows(corpus)),
  ...(samples ? [...(await twinRows(samples)), await folderRow(samples)] : []),
];
console.log(table(['Files', 'Measure', 'Result'], rows, 3));
