/** Words of addresses and banners, which are capitalised as names are. */
const NOT_IN_A_NAME =
  /\b(?:univ\w*|institut\w*|dep(?:t|art\w*)|school|college|labs?|\w*laborator\w*|bv|cent(?:er|re)|research|sciences?|comput\w*|technolog\w*|engineering|linguisti\w*|google|microsoft|facebook|deepmind|openai|nvidia|academy|hospital|equal|anonymous|language|inform\w*|systems?|group|faculty|division|corporation|inc|ltd|international|national|street|road|avenue|usa|uk|abstract|introduction|member|ieee|received|the|of|for)\b|[@\d]/i;
export const PARTICLES =
  "v[ao]n|vom|de[nrls]?|dell[ae]|d[aiuo]|d[ao]s|l[ae]|l[ao]s|te[nr]?|el|al|bin|ibn|ben|zu[mr]?|af|op|het|['’]t";
export const PARTICLE = new RegExp(`^(?:${PARTICLES})$`);
const PLAIN_NAME = String.raw`\p{Lu}[\p{L}.-]+ (?:\p{Lu}\.? )*\p{Lu}\p{Ll}[\p{L}-]*`;
const SEVERAL_NAMES = new RegExp(String.raw`^(?=(?:\S+ ){4})${PLAIN_NAME}(?: ${PLAIN_NAME}){1,5}$`, 'u');

function isName(text: string): boolean {
  const words = text.split(' ');
  const wellFormed = words.every((word) => /^\p{Lu}[\p{L}.'’-]*$/u.test(word) || PARTICLE.test(word));
  return wellFormed && words.length >= 2 && words.length <= 5 && /\p{L}{2}$/u.test(text) && !NOT_IN_A_NAME.test(text);
}

/** The names in a byline, without their marks of affiliation. Empty unless most of the line is names. */
export function namesIn(byline: string): string[] {
  const pieces = byline
    .replace(/^by\s+/i, '')
    .split(/[,;&·•()\t\d⁰¹²³⁴-⁹*∗†‡§¶♠♣♦♥~]|\band\b/u)
    // Affiliations are also marked by letters, and OCR reads a dagger as "t".
    .map((piece) => piece.trim().replace(/ \p{Ll}$|(?<=\p{Lu}{3})t$/u, ''))
    .filter((piece) => piece.length > 1)
    // Names may stand side by side with nothing but space between them.
    .flatMap((piece) => (SEVERAL_NAMES.test(piece) ? piece.match(new RegExp(PLAIN_NAME, 'gu'))! : piece));
  const names = pieces.filter(isName);
  return names.length * 2 > pieces.length ? names : [];
}

/** Of "Eric M. Morrow", "Morrow, E." or "Morrow EM". Particles such as "van" are left out. */
export function surnameOf(name: string): string {
  const words = name.split(',')[0]!.match(/\p{L}[\p{L}'’-]+/gu) ?? [];
  return (
    words.findLast((word) => !/^(?:\p{Lu}{1,3}|\p{Lu}-\p{Lu}?|Jr|Sr|JR|Junior|Filho|Neto|et|al)$/u.test(word)) ??
    words[0] ??
    ''
  );
}

/** A list of authors as someone typed it: "A. Lee, B. Ray and C. Fox", or "Lee, A.; Ray, B.". */
export function typedAuthors(list: string): string[] {
  const separator = list.includes(';') ? /;|\band\b|&/ : /,(?!\s*(?:\p{Lu}\.?[\s-]*){1,3}(?:,|$|and\b|&))|\band\b|&/u;
  return list
    .split(separator)
    .map((name) => name.replace(/\s+/g, ' ').replace(/^[ ,]+|[ ,]+$/g, ''))
    .filter(Boolean);
}
