import type { Identifiers } from '../../model/paper.ts';
import { extractedArticle, type Article, type ArticleSection, type Details } from './article.ts';
import { headingOf } from './headings.ts';
import { identifiersText, licenseIn, statedIdentifiers } from './identifiers.ts';
import { linkedSentences, type Markup } from './linked-text.ts';
import { tableLines } from './marked-tables.ts';
import { tableSection } from './tables.ts';
import { childrenOf, find, findAll, plainText, type Element } from './xml-tree.ts';

const FLOATS = ['fig', 'fig-group', 'table-wrap', 'table-wrap-group', 'supplementary-material'];
const SKIPPED = new Set([...FLOATS, 'fn', 'table', 'annotation', 'object-id', 'label', 'ref-list', 'alt-text']);
const APART = new Set(['p', 'title', 'list-item', 'def-item']);

function idOf(ids: readonly Element[], ...types: string[]): string {
  return plainText(
    ids.find(({ attributes }) => types.includes(attributes['pub-id-type'] ?? attributes['ext-link-type'] ?? '')),
  );
}

function identifiersAmong(ids: readonly Element[], license?: string): Identifiers {
  return statedIdentifiers({ doi: idOf(ids, 'doi'), pmid: idOf(ids, 'pmid'), arxiv: idOf(ids, 'arxiv'), license });
}

function licenseOf(meta: Element | undefined): string | undefined {
  const terms = findAll(meta, 'license', 'copyright-statement');
  const links = terms
    .flatMap((term) => [term, ...findAll(term, 'ext-link')])
    .map(({ attributes }) => attributes['xlink:href']);
  const address = find(meta, 'license')?.attributes['xlink:href'] ?? plainText(find(meta, 'license_ref'));
  return licenseIn([...links, ...terms.map((term) => plainText(term, ' '))].join(' ')) ?? address;
}

function detailsOf(meta: Element | undefined): Details {
  const authors = findAll(meta, 'contrib').filter(
    ({ attributes }) => (attributes['contrib-type'] ?? 'author') === 'author',
  );
  const nameOf = (author: Element): string =>
    ['given-names', 'surname']
      .map((part) => plainText(find(author, part)))
      .join(' ')
      .trim() || plainText(find(author, 'collab', 'string-name'));
  return {
    title: plainText(find(find(meta, 'title-group'), 'article-title')),
    authors: authors.map(nameOf).filter(Boolean),
    year: plainText(find(find(meta, 'pub-date'), 'year')),
    ...identifiersAmong(childrenOf(meta, 'article-id'), licenseOf(meta)),
  };
}

/** An entry's markup may hold no punctuation, so names are written out as "Surname Initials,". */
function entryText(element: Element): string {
  const parts = element.children.map((child) => {
    if (typeof child === 'string') return child;
    if (child.name === 'label') return '';
    if (child.name === 'pub-id') return ` ${identifiersText(identifiersAmong([child]))} `;
    if (child.name === 'etal') return ' et al. ';
    if (/^(?:article-title|chapter-title|source|collab)$/.test(child.name))
      return ` ${plainText(child).replace(/\.?$/, '.')} `;
    if (child.name === 'name') return ` ${plainText(child, ' ')}, `;
    return /^(?:i|b|italic|bold|su[bp]|sc)$/.test(child.name) ? plainText(child) : ` ${entryText(child)} `;
  });
  return parts
    .join('')
    .replace(/\s+/g, ' ')
    .replace(/(?:, ?)? ([,.;:)])/g, '$1')
    .replace(/\.\.+/g, '.')
    .trim();
}

/** A section's own paragraphs, and then its subsections. */
function sectionsOf(element: Element, markup: Markup, number = ''): ArticleSection[] {
  const [label] = childrenOf(element, 'label');
  const heading = headingOf(plainText(childrenOf(element, 'title')[0]));
  const own: ArticleSection = {
    kind: 'body',
    title: heading.title,
    number: plainText(label).replace(/\.$/, '') || heading.number || number,
    sentences: [],
  };
  const sections = [own];
  let subsections = 0;
  for (const child of childrenOf(element)) {
    if (child.name === 'sec')
      sections.push(...sectionsOf(child, markup, [own.number, ++subsections].filter(Boolean).join('.')));
    else if (child.name !== 'title')
      sections.at(-1)!.sentences = sections.at(-1)!.sentences.concat(linkedSentences(child, markup));
  }
  return sections;
}

/** Reads an article in the Journal Article Tag Suite, as PubMed Central and most publishers give it. */
export function readJats(article: Element): Article {
  const [body] = childrenOf(article, 'body');
  const [back] = childrenOf(article, 'back');
  const parts = childrenOf(article, 'body', 'back', 'floats-group', 'floats-wrap');
  const references = parts.flatMap((part) => findAll(part, 'ref'));
  // A reference may hold several works, each with an id of its own.
  const places = new Map(
    references.flatMap((reference, index) =>
      [reference, ...childrenOf(reference)].map(({ attributes }) => [attributes.id, index] as const),
    ),
  );
  const markup: Markup = {
    skipped: SKIPPED,
    apart: APART,
    cited: ({ name, attributes }) => {
      const entries = name === 'xref' ? (attributes.rid ?? '').split(/\s+/).flatMap((id) => places.get(id) ?? []) : [];
      return entries.length > 0 ? entries : null;
    },
  };
  const section = (title: string, paragraphs: Element[], kind: ArticleSection['kind'] = 'body'): ArticleSection => ({
    kind,
    number: '',
    title,
    sentences: paragraphs.flatMap((paragraph) => linkedSentences(paragraph, markup)),
  });
  const meta = find(article, 'article-meta');
  const abstracts = childrenOf(meta, 'abstract');
  const abstract = abstracts.find(({ attributes }) => !attributes['abstract-type']) ?? abstracts[0];
  const tables = parts.flatMap((part) => findAll(part, 'table-wrap'));
  const tabled = new Set(tables.flatMap((table) => findAll(table, 'caption', 'fn')));
  const sentencesIn = (table: Element, name: string): ArticleSection['sentences'] =>
    section('', childrenOf(table, name)).sentences;
  // A table's notes are part of it, and each is a sentence or more.
  const inTable = { ...markup, skipped: new Set(['label', 'object-id', 'annotation', 'alt-text']) };
  const sections = [
    section('Abstract', findAll(abstract, 'p'), 'abstract'),
    ...(body ? sectionsOf(body, markup).filter((part) => part.sentences.length > 0 || part.title !== '') : []),
    ...findAll(back, 'app').flatMap((appendix) => sectionsOf(appendix, markup)),
    ...childrenOf(back, 'sec', 'notes').flatMap((part) =>
      sectionsOf(part, markup).map((own) => ({ ...own, number: '' })),
    ),
    section('Acknowledgements', findAll(find(back, 'ack'), 'p')),
    section(
      'Footnotes',
      [...findAll(body, 'fn').filter((note) => !tabled.has(note)), ...childrenOf(back, 'fn-group')].flatMap((note) =>
        findAll(note, 'p'),
      ),
    ),
    section(
      'Captions',
      parts.flatMap((part) => findAll(part, 'caption')).filter((caption) => !tabled.has(caption)),
    ),
    ...tables.map((table) =>
      tableSection(
        plainText(childrenOf(table, 'label')[0]),
        sentencesIn(table, 'caption'),
        findAll(table, 'table').flatMap((grid) => tableLines(grid, inTable)),
        childrenOf(table, 'table-wrap-foot').flatMap((foot) => linkedSentences(foot, inTable)),
      ),
    ),
  ];
  const bibliography = references.map((reference) => ({
    label: plainText(childrenOf(reference, 'label')[0]).replace(/^[[(]|[\]).]+$/g, ''),
    text: entryText(reference),
  }));
  const ids = childrenOf(meta, 'article-id');
  const ownId = idOf(ids, 'pmc', 'pmcid').replace(/^(?=\d)/, 'PMC') || idOf(ids, 'pmid') || idOf(ids, 'doi');
  return { ...extractedArticle(detailsOf(meta), sections, bibliography), ownId };
}
