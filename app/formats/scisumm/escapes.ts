import { decodeXML } from 'entities/decode';

const ENTITY_START = /&(?=(?:amp|lt|gt|quot|apos|#\d+|#[xX][\da-fA-F]+);)/g;

/** Characters that XML 1.0 cannot hold, even as references. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const reference = (character: string): string => `&#${character.codePointAt(0)};`;

export function squeezed(text: string): string {
  // Most sentences are plain ASCII with single blanks, and testing for that is several times faster than replacing.
  const clean = !/[^ -~]/.test(text) && !text.includes('  ');
  return (clean ? text : text.replace(/[\s\u0085]{2,}|[^\S ]|\u0085/g, ' ')).trim();
}

export function withoutControls(text: string): string {
  return text.replace(NOT_XML, '');
}

/** Twice, because many of the corpus's papers are escaped twice. */
export function unescaped(text: string): string {
  return text.includes('&') ? decodeXML(decodeXML(text)) : text;
}

/** For a field that is not XML. It changes only what `unescaped` or the search for `<S>` would misread. */
export function escapedPlain(text: string): string {
  return text.replace(ENTITY_START, '&amp;amp;').replace(/<(?=S\s+s?sid\s*=)/g, '&lt;');
}

/** For element content and attribute values. `unescaped` gives the text back, less what XML cannot hold. */
export function escapedXml(text: string): string {
  return withoutControls(text)
    .trim()
    .replace(ENTITY_START, '&amp;')
    .replace(/[&<>"]/g, (character) => NAMED[character]!);
}

/** The official scorer's second stage runs on Python 2, and fails on anything else. */
export function asAscii(xml: string): string {
  return xml.replace(/\P{ASCII}/gu, reference);
}

/** The pipe format has no escapes of its own: a bar would end the field, and blanks are squeezed on reading. */
export function onOneLine(escaped: string): string {
  return escaped.replace(/[|\u0085]|[^\S ]|(?<= ) /g, reference);
}
