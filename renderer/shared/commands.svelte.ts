import { untrack } from 'svelte';

export interface Command {
  /** Menu items name commands by this. */
  id: string;
  title: string;
  /** Heads it in the list of keys. */
  group: string;
  /** Such as `j`, `Shift+J`, `?`, `Space`, `Enter`, `ArrowDown` or `Mod+K`. Mod is Ctrl, or Command on a Mac. */
  keys?: string[];
  /** It runs again while its key is held. */
  repeats?: boolean;
  /** It stays out of the palette and the list of keys. */
  hidden?: boolean;
  run: () => unknown;
}

class Commands {
  sources = $state.raw<(() => Command[])[]>([]);
  /** Those of the innermost component come first, and win a key. */
  readonly all = $derived(this.sources.toReversed().flatMap((source) => source()));
}
export const commands = new Commands();

/** Offers commands to the keyboard, the palette and the menu for as long as the calling component is shown. */
export function offerCommands(source: () => Command[]): void {
  $effect.pre(() => {
    commands.sources = [...untrack(() => commands.sources), source];
    return () => void (commands.sources = commands.sources.filter((other) => other !== source));
  });
}

export function runCommand(id: string): void {
  commands.all.find((command) => command.id === id)?.run();
}

const IS_MAC = navigator.userAgent.includes('Macintosh');
const KEY_NAMES: Record<string, string> = {
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

export function keyLabel(key: string): string {
  return key.replace('Mod+', IS_MAC ? '⌘' : 'Ctrl+').replace(/Arrow\w+|Escape/, (name) => KEY_NAMES[name] ?? name);
}

function keyOf(event: KeyboardEvent): string {
  // Many layouts need AltGr, which Windows reports as Ctrl with Alt, to type a bracket.
  const mod = (event.ctrlKey || event.metaKey) && !event.altKey;
  const key = event.key === ' ' ? 'Space' : event.key;
  const isLetter = /^\p{L}$/u.test(key);
  // Shift is already part of a sign such as `?`. Caps Lock must not turn `j` into `Shift+J`.
  const shift = event.shiftKey && (isLetter || key.length > 1);
  const name = isLetter ? (mod || shift ? key.toUpperCase() : key.toLowerCase()) : key;
  return `${mod ? 'Mod+' : ''}${event.altKey && (isLetter || key.length > 1) ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${name}`;
}

export function isTextField(element: EventTarget | null): boolean {
  return element instanceof Element && element.matches('textarea, select, input:not([type=checkbox], [type=radio])');
}

/** Whether the focused control needs this key for itself. */
function keeps(target: EventTarget | null, key: string): boolean {
  if (isTextField(target)) return !key.startsWith('Mod+') || /^Mod\+(?:Shift\+)?[ZY]$/.test(key);
  if (!(target instanceof Element)) return false;
  if (key.includes('Arrow')) return target.matches('[role=separator], [type=radio]');
  return (key === 'Enter' || key === 'Space') && target.matches('button, summary, input') && !focusedByPointer;
}

/** A button that was clicked keeps the focus, but Enter should then still mean the screen's command. */
let focusedByPointer = false;

export function notePointer(): void {
  focusedByPointer = true;
}

export function handleKey(event: KeyboardEvent): void {
  if (event.key === 'Tab') focusedByPointer = false;
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog[open]')) return;
  const key = keyOf(event);
  if (keeps(event.target, key)) return;
  const command = commands.all.find(({ keys }) => keys?.includes(key));
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || command.repeats) command.run();
}
