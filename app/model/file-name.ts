/** Names that Windows reserves for devices, whatever their ending. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/**
 * Makes a topic id or an annotator's name safe as part of a file name on every system. What is unsafe becomes `%XX`,
 * so that `fromFileName` gives the text back. `also` lists further characters to escape, such as a separator.
 */
export function toFileName(text: string, also = ''): string {
  const escaped = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  const name = [...text]
    .map((character) => (character < ' ' || `<>:"/\\|?*%${also}`.includes(character) ? escaped(character) : character))
    .join('')
    .replace(/^[. ]|[. ]$/g, escaped);
  return DEVICE.test(name) ? name.replace(/^./, escaped) : name;
}

export function fromFileName(name: string): string {
  return name.replace(/%([0-7][0-9A-F])/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
