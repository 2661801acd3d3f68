const DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Writes the digits of a note mark or a list of citations as superscripts. Any other text is left as it is. */
export function raised(text: string): string {
  return /^[\d\s,–−-]+$/.test(text) ? text.replace(/\d/g, (digit) => DIGITS[Number(digit)]!) : text;
}

export function lowered(text: string): string {
  return text.replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(DIGITS.indexOf(digit)));
}
