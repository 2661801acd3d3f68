import type { Notice } from '../../model/refusal.ts';
import { decodeText, encodingNotices } from '../decode.ts';
import { readPaperXml } from '../scisumm/paper-xml.ts';
import { isZipped } from '../packed.ts';
import { Unreadable } from '../unreadable.ts';
import { articleOfPaper, type Article } from './article.ts';
import { readJats } from './jats.ts';
import { readPlainText } from './plain-text.ts';
import { readS2orc } from './s2orc.ts';
import { readTei } from './tei.ts';
import { find, findAll, parseXml } from './xml-tree.ts';

const FORMATS = 'Use a PDF, JATS, GROBID TEI, S2ORC JSON, CL-SciSumm XML or plain text.';

/** The corpus's XML names neither authors nor year, but an id of the ACL Anthology holds the year. */
function anthologyYear(work: string): string {
  const year = /^[A-Z](\d\d)-\d{4}$/.exec(work)?.[1];
  return year ? `${year > '60' ? 19 : 20}${year}` : '';
}

interface ArticleReading {
  articles: Article[];
  notices: Notice[];
}

function articlesOfText(file: string, text: string, work: string): ArticleReading {
  const start = text.slice(0, 4000);
  if (start.replace(/[^\p{Cc}]|\s/gu, '').length > start.length / 50) {
    throw new Unreadable(file, '', `it is neither text nor a PDF. ${FORMATS}`);
  }
  if (/\.jsonl?$/i.test(file) || /^\s*(?:\[\s*)?\{\s*["}]/.test(start)) return readS2orc(file, text);
  if (!/^\s*<[?!a-z]/i.test(start)) return { articles: [readPlainText(text)], notices: [] };
  if (/<(?:PAPER|S sid)\b/.test(start)) {
    const { paper, notices } = readPaperXml(file, text, work);
    return { articles: [{ ...articleOfPaper(paper), year: anthologyYear(work) }], notices };
  }
  const { root, isWhole } = parseXml(file, text);
  const kind = find(root, 'TEI', 'article', 'html')?.name;
  if (kind !== 'TEI' && kind !== 'article') {
    throw new Unreadable(
      file,
      '',
      `it is ${kind ? 'a web page (HTML)' : 'XML of another kind'}, not a paper. ${FORMATS}`,
    );
  }
  const message = 'the XML ends too early. What it holds was read; download it again to get the rest.';
  return {
    articles: findAll(root, kind).map(kind === 'TEI' ? readTei : readJats),
    notices: isWhole ? [] : [{ level: 'repaired', file, place: '', message }],
  };
}

/** Reads the papers of a file in any format but PDF. The content decides which it is, not the file's name. */
export function readTextArticles(file: string, bytes: Uint8Array, work: string): ArticleReading {
  if (isZipped(bytes) && /\.zip$/i.test(file))
    throw new Unreadable(file, '', 'papers are not read from a ZIP. Unpack it.');
  const decoded = decodeText(bytes);
  const { articles, notices } = articlesOfText(file, decoded.text, work);
  return { articles, notices: [...encodingNotices(file, decoded), ...notices] };
}
