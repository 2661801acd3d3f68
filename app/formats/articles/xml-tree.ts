import { decodeHTMLStrict } from 'entities';
import { Parser } from 'htmlparser2';
import { checkLimit } from '../limits.ts';

export interface Element {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string>;
  children: (Element | string)[];
}

/**
 * Parses XML, well-formed or not. No DTD is read, so nothing is fetched and no entity of the file's own is expanded;
 * the named entities of HTML stand in for those of the JATS DTD.
 */
export function parseXml(file: string, text: string): { root: Element; isWhole: boolean } {
  const root: Element = { name: '', attributes: {}, children: [] };
  const open = [root];
  let inCdata = false;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name: name.slice(name.indexOf(':') + 1), attributes, children: [] };
        open.at(-1)!.children.push(element);
        checkLimit(file, 'nesting', open.push(element) - 1);
      },
      onclosetag: () => void (open.length > 1 && open.pop()),
      oncdatastart: () => (inCdata = true),
      oncdataend: () => (inCdata = false),
      ontext: (piece) => open.at(-1)!.children.push(inCdata ? piece : decodeHTMLStrict(piece)),
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.write(text);
  const isWhole = open.length === 1;
  parser.end();
  return { root, isWhole };
}

export function childrenOf(parent: Element | undefined, ...names: string[]): Element[] {
  return (parent?.children ?? []).filter(
    (child): child is Element => typeof child !== 'string' && (names.length === 0 || names.includes(child.name)),
  );
}

/** The outermost descendants with one of these names. */
export function findAll(parent: Element | undefined, ...names: string[]): Element[] {
  const found: Element[] = [];
  const visit = (node: Element | string): void => {
    if (typeof node === 'string') return;
    if (names.includes(node.name)) found.push(node);
    else node.children.forEach(visit);
  };
  parent?.children.forEach(visit);
  return found;
}

export function find(parent: Element | undefined, ...names: string[]): Element | undefined {
  for (const child of childrenOf(parent)) {
    const found = names.includes(child.name) ? child : find(child, ...names);
    if (found) return found;
  }
  return undefined;
}

/** All the text inside, on one line. `between` goes after each element, for markup that holds no spaces of its own. */
export function plainText(element: Element | undefined, between = ''): string {
  const inside = (node: Element | string): string =>
    typeof node === 'string' ? node : between + node.children.map(inside).join('') + between;
  return element ? inside(element).replace(/\s+/g, ' ').trim() : '';
}
