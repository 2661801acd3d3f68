const NUMBERED = /^(\d{1,2}(?:\. ?\d{1,2}){0,3}|[IVX]{1,4}(?=\.)|[A-H](?:\.\d){0,2})\.?\s+(?=["“]?\p{Lu})/u;
const USUAL =
  /^(?:abstract|summary|introduction|background|related ?work|(?:materials? and )?methods|experiments|results(?: and discussion)?|discussion|conclusions?(?: and future work)?|acknowledge?ments?|appendix(?: [A-Z\d]\b.{0,60})?|appendices|author contributions|competing interests|funding|supporting information)[.:]?$/i;

/** "3.1 Results" as its number and its title. The number is empty where there is none. */
export function headingOf(line: string): { number: string; title: string } {
  const [written = '', number = ''] = NUMBERED.exec(line) ?? [];
  return { number: number.replaceAll(' ', ''), title: line.slice(written.length).replace(/\s+/g, ' ') };
}

/** Whether the line is one of the headings that most papers have. */
export function isUsualHeading(line: string): boolean {
  const { title } = headingOf(line);
  return /^\p{Lu}/u.test(title) && USUAL.test(title);
}

/** Spaces are ignored, because this heading is often set wide. */
export function isBibliographyHeading(line: string): boolean {
  const letters = line.replace(/\s/g, '').replace(/^[\d.]+|^[IVX]+\.|[.:]$/g, '');
  return (
    /^\p{Lu}/u.test(letters) &&
    /^(?:references?(?:cited|andnotes|list)?|bibliography|bibliographicalreferences|(?:literature|works)cited|literature)$/i.test(
      letters,
    )
  );
}

/** "Abstract" as a heading, or at the start of its first line. */
export const ABSTRACT_LABEL = /^(?:Abstract|ABSTRACT|abstract(?=$))(?:\s*[.:—–-]+\s*|$|\s+(?=\p{Lu}))/u;
