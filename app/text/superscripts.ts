const DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** What typesetters put between the ends of a range, for use inside a character class. */
export const DASHES = '‐‑‒–—―−~∼〜\\-';
const NUMBERS = new RegExp(String.raw`^[\d\s,;${DASHES}]+$|^\s*\d{1,3}[a-h]?(?:[,${DASHES}] ?\d{1,3}[a-h]?)+\s*$`, 'u');

/** Writes the digits of a note mark or a list of citations as superscripts. Any other text is left as it is. */
export function raised(text: string): string {
  return NUMBERS.test(text) ? text.replace(/\d/g, (digit) => DIGITS[Number(digit)]!) : text;
}

export function lowered(text: string): string {
  return text.replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(DIGITS.indexOf(digit)));
}
