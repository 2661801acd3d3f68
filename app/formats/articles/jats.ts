import { extractedArticle, type Article, type ArticleSection, type Details } from './article.ts';
import { headingOf } from './headings.ts';
import { linkedSentences, type Markup } from './linked-text.ts';
import { childrenOf, find, findAll, plainText, type Element } from './xml-tree.ts';

const FLOATS = ['fig', 'fig-group', 'table-wrap', 'table-wrap-group', 'supplementary-material'];
const SKIPPED = new Set([
  ...FLOATS,
  'fn',
  'table',
  'tex-math',
  'annotation',
  'object-id',
  'label',
  'ref-list',
  'alt-text',
]);
const APART = new Set(['p', 'title', 'list-item', 'def-item']);

function detailsOf(meta: Element | undefined): Details {
  const authors = findAll(meta, 'contrib').filter(
    ({ attributes }) => (attributes['contrib-type'] ?? 'author') === 'author',
  );
  const ids = childrenOf(meta, 'article-id').filter(({ attributes }) =>
    /^(?:doi|pmid)$/.test(attributes['pub-id-type'] ?? ''),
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
    ids: ids.map((id) => plainText(id)),
  };
}

/** An entry's markup may hold no punctuation, so names are written out as "Surname Initials,". */
function entryText(element: Element): string {
  const parts = element.children.map((child) => {
    if (typeof child === 'string') return child;
    if (child.name === 'label') return '';
    if (child.name === 'name') return ` ${plainText(child, ' ')}, `;
    return /^(?:i|b|italic|bold|su[bp]|sc)$/.test(child.name) ? plainText(child) : ` ${entryText(child)} `;
  });
  return parts
    .join('')
    .replace(/\s+/g, ' ')
    .replace(/(?:, ?)? ([,.;:)])/g, '$1')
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
export function readJats(root: Element): Article {
  const article = find(root, 'article');
  const [body] = childrenOf(article, 'body');
  const [back] = childrenOf(article, 'back');
  const parts = childrenOf(article, 'body', 'back', 'floats-group', 'floats-wrap');
  const references = parts.flatMap((part) => findAll(part, 'ref'));
  const places = new Map(references.map(({ attributes }, index) => [attributes.id, index]));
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
  const sections = [
    section('Abstract', findAll(abstract, 'p'), 'abstract'),
    ...(body ? sectionsOf(body, markup).filter((part) => part.sentences.length > 0 || part.title !== '') : []),
    ...findAll(back, 'app').flatMap((appendix) => sectionsOf(appendix, markup)),
    section('Acknowledgements', findAll(find(back, 'ack'), 'p')),
    section(
      'Footnotes',
      [...findAll(body, 'fn'), ...childrenOf(back, 'fn-group')].flatMap((note) => findAll(note, 'p')),
    ),
    section(
      'Captions',
      parts.flatMap((part) => findAll(part, 'caption')),
    ),
  ];
  const bibliography = references.map((reference) => ({
    label: plainText(childrenOf(reference, 'label')[0]).replace(/^[[(]|[\]).]+$/g, ''),
    text: entryText(reference),
  }));
  return extractedArticle(detailsOf(meta), sections, bibliography);
}
