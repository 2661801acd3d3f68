import type { Section } from './paper.ts';

/** Such as "3.1 Search" or "Abstract". */
export function headingOf({ kind, number, title }: Section): string {
  // Some of the corpus's titles hold their number already.
  return (
    [title.split(/\.? /)[0] !== number && number, title].filter(Boolean).join(' ') ||
    { title: 'Title', abstract: 'Abstract', body: 'Untitled section' }[kind]
  );
}
