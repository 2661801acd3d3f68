import { sentencesOfArticle, type Article } from '../../app/formats/articles/article.ts';
import { readTextArticles } from '../../app/formats/articles/read.ts';
import { tasks } from '../../main/jobs/tasks/papers.ts';

export const articleAt = async (file: string) =>
  (await tasks.readPaper({ file, work: 'T' }, () => undefined)).articles[0]!;
export const articlesIn = (text: string) => readTextArticles('paper', Buffer.from(text), 'T').articles;
export const textsOf = (article: Article) => sentencesOfArticle(article).map(({ text }) => text);

interface Invented {
  title: string;
  surname: string;
  doi?: string;
  /** The entries of its bibliography. Each is cited in a sentence of its own. */
  cites?: string[];
  body?: string;
}

export function jatsOf({ title, surname, doi, cites = [], body = '' }: Invented) {
  const claims = cites.map(
    (_, at) => `${surname} builds on claim ${at} [<xref ref-type="bibr" rid="r${at}">${at + 1}</xref>].`,
  );
  return `<article><front><article-meta>${doi ? `<article-id pub-id-type="doi">${doi}</article-id>` : ''}
<title-group><article-title>${title}</article-title></title-group>
<contrib-group><contrib><name><surname>${surname}</surname><given-names>Ada</given-names></name></contrib></contrib-group>
<pub-date><year>2031</year></pub-date></article-meta></front>
<body><sec><title>Introduction</title><p>${surname} studies ${title.toLowerCase()}. ${claims.join(' ')}</p>${body}</sec></body>
<back><ref-list>${cites.map((entry, at) => `<ref id="r${at}"><mixed-citation>${entry}</mixed-citation></ref>`).join('')}</ref-list></back></article>`;
}

const TABLE = `<table-wrap><label>Table 1</label><caption><p>Loads by boat.</p></caption><table>
<thead><tr><th>Boat</th><th>Season</th><th>Tonnes</th></tr></thead>
<tbody><tr><td rowspan="2">Barge</td><td>Summer</td><td>41</td></tr><tr><td>Winter</td><td>27</td></tr></tbody></table>
<table-wrap-foot><fn><p>Wet timber.</p></fn></table-wrap-foot></table-wrap>`;

/** Towing is cited by both others, and Kilns by Hoists. */
export const FOLDER = {
  'quill.xml': jatsOf({ title: 'Towing Timber on Slow Rivers', surname: 'Quill', doi: '10.1000/TOW', body: TABLE }),
  'tarn.xml': jatsOf({
    title: 'Kilns for Wet Beams',
    surname: 'Tarn',
    cites: ['Quill A. Towing timber on slow rivers. Yard Letters. 2031.'],
  }),
  'reed.xml': jatsOf({
    title: 'Hoists in Small Yards',
    surname: 'Reed',
    cites: ['Yard Lett. 3, 4. https://doi.org/10.1000/tow.', 'Tarn A. Kilns for wet beams. Yard Letters. 2031.'],
  }),
};
