import { escapedXml, squeezed, unescaped } from './escapes.ts';

/**
 * Only the corpus's own tags count as markup. Its files are often not well-formed, and an XML parser, however
 * forgiving, would take the `<b` of an unescaped `a <b` for a tag and swallow the text after it.
 */
const TAG = /<(\/?)(PAPER|ABSTRACT|SECTION|SUBSECTION|COMMUNITY|S)(\s[^<>]*|\/)?>/g;

export interface Tag {
  name: string;
  opens: boolean;
  /** An empty element both opens and closes. */
  closes: boolean;
  attributes: string;
  /** What stands between this tag and the next, still escaped. */
  after: string;
  offset: number;
}

export function* tagsOf(markup: string): Generator<Tag> {
  let last: Tag | undefined;
  let from = 0;
  for (const { 0: whole, 1: slash, 2: name = '', 3: attributes = '', index } of markup.matchAll(TAG)) {
    if (last) yield Object.assign(last, { after: markup.slice(from, index) });
    last = { name, opens: !slash, closes: !!slash || attributes.endsWith('/'), attributes, after: '', offset: index };
    from = index + whole.length;
  }
  if (last) yield Object.assign(last, { after: markup.slice(from) });
}

const ATTRIBUTES = Object.fromEntries(
  ['sid', 'ssid', 'title', 'number'].map((name) => [
    name,
    new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|["']?(\\d+))`),
  ]),
);

/** Empty if it is absent. Numbers need no quotes. */
export function attribute({ attributes }: Tag, name: 'sid' | 'ssid' | 'title' | 'number'): string {
  const found = ATTRIBUTES[name]!.exec(attributes);
  return squeezed(unescaped(found?.[1] ?? found?.[2] ?? found?.[3] ?? ''));
}

export interface MarkedSentence {
  sid: number | null;
  ssid: string;
  text: string;
}

/** Nearly every sentence has just these, and one match is much faster than a search for each. */
const USUAL_ATTRIBUTES = /^ sid ?= ?"(\d{1,9})" ssid ?= ?"(\d+)"$/;

export function sentenceOf(tag: Tag): MarkedSentence {
  const usual = USUAL_ATTRIBUTES.exec(tag.attributes);
  const sid = usual?.[1] ?? /^\d{1,9}\b/.exec(attribute(tag, 'sid'))?.[0];
  // Blanks are squeezed first, so that those written as references stay.
  const text = tag.closes ? '' : unescaped(squeezed(tag.after));
  return { sid: sid === undefined ? null : Number(sid), ssid: usual?.[2] ?? attribute(tag, 'ssid'), text };
}

export function hasSentences(text: string): boolean {
  return /<S\s+s?sid\s*=/.test(text);
}

export function sentencesIn(markup: string): MarkedSentence[] {
  return [...tagsOf(markup)].filter(({ name, opens }) => name === 'S' && opens).map(sentenceOf);
}

export function sentenceElement({ sid, ssid, text }: MarkedSentence): string {
  return `<S sid="${sid ?? ''}" ssid="${escapedXml(ssid)}">${escapedXml(text)}</S>`;
}
