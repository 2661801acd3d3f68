import { folded } from '../../text/mend.ts';

const NUMBERED = /^(\d{1,2}(?:\. ?\d{1,2}){0,3}|[IVX]{1,4}(?=\.)|[A-H](?:\.\d){0,2})\.?\s+(?=["“]?\p{Lu})/u;
const USUAL =
  /^(?:abstract|summary|introduction|background|related ?work|(?:materials? and )?methods|experiments|results(?: and discussion)?|discussion|conclusions?(?: and future work)?|acknowledge?ments?|appendix(?: [A-Z\d]\b.{0,60})?|appendices|author contributions|competing interests|funding|supporting information|supplementary (?:materials?|information|methods)|data availability)[.:]?$/i;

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

/** Without spaces and accents, in the languages whose journals we know of. */
const BIBLIOGRAPHY = new RegExp(
  `^(?:${[
    '(?:supplementa(?:ry|l)|additional|further|methods?(?:only)?|appendix|selected|cited|main|listof|notesand|si)?references?',
    'references?(?:cited|andnotes|andlinks|list|continued|bibliographiques)',
    '(?:selected)?bibliogra(?:phy|phie|fie|fia|fi)|bibliographicalreferences|(?:literature|works|sources)cited|(?:cited)?literature',
    '(?:zitierte)?literatur(?:verzeichnis|liste|hinweise|angaben|a(?:citada)?)?|quellen(?:verzeichnis)?|schrifttum|referenzen',
    'referencias(?:bibliograficas)?|obrascitadas|riferimenti(?:bibliografici)?|ouvragescites|referenties|literatuur(?:lijst)?',
    'referenser|referanser|referencer|litteratur(?:liste)?|kirjallisuus|lahteet|pismiennictwo|irodalom(?:jegyzek)?',
    'kaynak(?:ca|lar)|daftarpustaka|(?:список)?(?:использованнои)?л[иі]тератур[аыи]|библиография|βιβλιογραφια|参考文献|參考文獻|引用文献|文献',
    '참고문헌'.normalize('NFKD'),
  ].join('|')})$`,
  'u',
);

/** Spaces are ignored, because this heading is often set wide. */
export function isBibliographyHeading(line: string): boolean {
  if (line.length > 70) return false;
  const letters = line.replace(/^[\d.■▪\s]+|^[IVXA-H]+\.|^[A-H] (?=\p{L}{2})/u, '').trim();
  return (
    /^[\p{Lu}\p{Lo}]/u.test(letters) &&
    !/[,;\d]$/.test(letters) &&
    BIBLIOGRAPHY.test(folded(letters.replace('&', 'and')))
  );
}

/** "Abstract" as a heading, or at the start of its first line. */
export const ABSTRACT_LABEL = /^(?:Abstract|ABSTRACT|abstract(?=$))(?:\s*[.:—–-]+\s*|$|\s+(?=\p{Lu}))/u;
