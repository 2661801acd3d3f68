import { notify } from './activity.svelte.ts';
import { keyNames } from './keys.ts';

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

/** State reads as it was before its last change while a component is torn down, so the list proper is not state. */
let offered: Commands['sources'] = [];

/** Offers commands to the keyboard, the palette and the menu for as long as the calling component is shown. */
export function offerCommands(source: () => Command[]): void {
  $effect.pre(() => {
    commands.sources = offered = [...offered, source];
    return () => void (commands.sources = offered = offered.filter((other) => other !== source));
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

function isTextField(element: EventTarget | null): boolean {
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

const isDialogOpen = (): boolean => !!document.querySelector('dialog[open]');

/** A key that composes text, such as an input method's Enter, reaches no handler in the page. Call it on capture. */
export function shieldComposing(event: KeyboardEvent): void {
  if (event.isComposing) event.stopImmediatePropagation();
}

export function handleKey(event: KeyboardEvent): void {
  if (event.key === 'Tab') focusedByPointer = false;
  if (event.defaultPrevented || isDialogOpen()) return;
  const names = keyNames(event);
  if (names.some((name) => keeps(event.target, name))) return;
  const [command] = names.flatMap((name) => commands.all.find(({ keys }) => keys?.includes(name)) ?? []);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || command.repeats) command.run();
}

/** On macOS the menu also gets every key that the page lets pass, so it is held to the same rules as the keys. */
export function handleMenu(id: string): void {
  if ((id === 'undo' || id === 'redo') && isTextField(document.activeElement)) document.execCommand(id);
  else if (isDialogOpen()) notify('Close the dialog first.');
  else runCommand(id);
}
