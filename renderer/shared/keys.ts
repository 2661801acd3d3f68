export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** What a US keyboard has in these places, without and with Shift. */
const SIGNS: Record<string, string> = { BracketLeft: '[{', BracketRight: ']}', Slash: '/?' };

/**
 * The key that a US keyboard has in this place, where the layout offers no better way to type it. A Latin layout has
 * the letters and brackets elsewhere, so its own keys in their places mean nothing.
 */
function byPlace({ key, code, shiftKey, altKey }: KeyPress): string | undefined {
  if (altKey) return undefined;
  if (code.startsWith('Digit')) return shiftKey ? undefined : code.at(-1);
  const otherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  if (!otherScript && code !== 'Slash') return undefined;
  return /^Key[A-Z]$/.test(code) ? code.at(-1) : SIGNS[code]?.[Number(shiftKey)];
}

function nameOf(typed: string, { ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  // Many layouts need AltGr, which Windows reports as Ctrl with Alt, to type a bracket.
  const mod = (ctrlKey || metaKey) && !altKey;
  const key = typed === ' ' ? 'Space' : typed;
  const isLetter = /^\p{L}$/u.test(key);
  // Shift is already part of a sign such as `?`. Caps Lock must not turn `j` into `Shift+J`.
  const shift = shiftKey && (isLetter || key.length > 1);
  const name = isLetter ? (mod || shift ? key.toUpperCase() : key.toLowerCase()) : key;
  return `${mod ? 'Mod+' : ''}${altKey && (isLetter || key.length > 1) ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${name}`;
}

/** The names that a command may have for this press: by what it types, and failing that by its place. */
export function keyNames(press: KeyPress): string[] {
  return [...new Set([press.key, byPlace(press) ?? press.key])].map((key) => nameOf(key, press));
}
