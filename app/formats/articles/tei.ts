import { commonest } from '../../text/commonest.ts';
import { extractedArticle, type Article, type ArticleSection, type Details } from './article.ts';
import { identifiersText, licenseIn, statedIdentifiers } from './identifiers.ts';
import { linkedSentences, type Markup } from './linked-text.ts';
import { tableLines } from './marked-tables.ts';
import { tableSection } from './tables.ts';
import { childrenOf, find, findAll, plainText, type Element } from './xml-tree.ts';

const SKIPPED = new Set(['figure', 'note', 'table', 'label']);
const APART = new Set(['p', 's', 'item']);

function detailsOf(work: Element | undefined): Details {
  const date = findAll(work, 'date').find(({ attributes }) => attributes.when);
  const id = (type: string): string =>
    plainText(findAll(work, 'idno').find(({ attributes }) => attributes.type?.toLowerCase() === type));
  const terms = find(work, 'availability');
  const address = find(terms, 'licence')?.attributes.target;
  const license = licenseIn(`${address} ${plainText(terms)}`) ?? address;
  const nameOf = (author: Element): string =>
    findAll(author, 'forename', 'surname')
      .map((part) => plainText(part))
      .join(' ');
  return {
    title: plainText(find(work, 'title')),
    authors: findAll(work, 'author').map(nameOf).filter(Boolean),
    year: /^\d{4}[a-h]?/.exec(plainText(date))?.[0] ?? date?.attributes.when?.slice(0, 4) ?? '',
    ...statedIdentifiers({ doi: id('doi'), pmid: id('pmid'), arxiv: id('arxiv'), license }),
  };
}

function entryText(reference: Element): string {
  const { authors, year, ...identifiers } = detailsOf(reference);
  const titles = findAll(reference, 'title').map((title) => plainText(title));
  return [authors.join(', '), year, ...titles, identifiersText(identifiers)].filter(Boolean).join('. ');
}

/** Reads the TEI that GROBID makes of a PDF. */
export function readTei(root: Element): Article {
  const [header, body, back] = [find(root, 'teiHeader'), find(root, 'body'), find(root, 'back')];
  const references = findAll(find(back, 'listBibl'), 'biblStruct');
  const places = new Map(references.map(({ attributes }, index) => [`#${attributes['xml:id']}`, index]));
  const isCitation = ({ name, attributes }: Element): boolean => name === 'ref' && attributes.type === 'bibr';
  const printedNumber = (citation: Element): number => Number(/^\W*(\d{1,3})\W*$/.exec(plainText(citation))?.[1]);
  // Ids are not the printed numbers. How far they are apart places the citations that lack a target.
  const shifts = findAll(body, 'ref').map(
    (ref) => printedNumber(ref) - (places.get(ref.attributes.target ?? '') ?? NaN),
  );
  const shift = commonest(shifts.filter(Number.isFinite), (difference) => difference) ?? NaN;
  const markup: Markup = {
    skipped: SKIPPED,
    apart: APART,
    cited: (element) => {
      if (!isCitation(element)) return null;
      const entry = places.get(element.attributes.target ?? '') ?? printedNumber(element) - shift;
      return references[entry] ? [entry] : [];
    },
  };
  const section = (title: string, paragraphs: Element[], number = ''): ArticleSection => ({
    kind: 'body',
    number,
    title,
    sentences: paragraphs.flatMap((paragraph) => linkedSentences(paragraph, markup)),
  });
  const divisions = (parent: Element | undefined): ArticleSection[] => {
    const [head] = childrenOf(parent, 'head');
    const own = section(plainText(head), childrenOf(parent, 'p', 'list'), head?.attributes.n?.replace(/\.$/, ''));
    return [own, ...childrenOf(parent, 'div').flatMap(divisions)];
  };
  const notes = findAll(body, 'note').filter(({ attributes }) => attributes.place === 'foot');
  const figures = [body, back].flatMap((part) => findAll(part, 'figure'));
  const isTable = ({ attributes }: Element): boolean => attributes.type === 'table';
  const table = (figure: Element): ArticleSection => {
    const [head, notes] = [
      childrenOf(figure, 'head'),
      childrenOf(figure, 'note').map((note) => ({ ...note, name: 'p' })),
    ];
    const caption = section('', [...head, ...childrenOf(figure, 'figDesc')]).sentences;
    return tableSection(
      plainText(head[0]),
      caption,
      tableLines(find(figure, 'table'), markup),
      section('', notes).sentences,
    );
  };
  const sections = [
    { ...section('Abstract', findAll(find(header, 'abstract'), 'p')), kind: 'abstract' as const },
    ...divisions(body),
    ...divisions(back),
    section(
      'Footnotes',
      notes.map((note) => ({ ...note, name: 'p' })),
    ),
    section(
      'Captions',
      figures.flatMap((figure) => (isTable(figure) ? [] : findAll(figure, 'figDesc'))),
    ),
    ...figures.filter(isTable).map(table),
  ];
  const bibliography = references.map((reference) => ({ label: '', text: entryText(reference) }));
  return extractedArticle(detailsOf(find(header, 'fileDesc')), sections, bibliography);
}
