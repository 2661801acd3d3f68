import { expect, it } from 'vitest';
import { keyNames, type KeyPress } from '../../renderer/shared/keys.ts';

const names = (key: string, code: string, held: Partial<KeyPress> = {}) =>
  keyNames({ key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held });

it('takes the keys of a Russian layout by their places', () => {
  expect(names('о', 'KeyJ')).toContain('j');
  expect(names('О', 'KeyJ', { shiftKey: true })).toContain('Shift+J');
  expect(names('я', 'KeyZ', { ctrlKey: true })).toContain('Mod+Z');
  expect(names('ъ', 'BracketRight')).toContain(']');
  expect(names('.', 'Slash')).toContain('/');
});

it('needs no Shift for the digits of AZERTY, and prefers what a key types', () => {
  expect(names('é', 'Digit2')).toContain('2');
  expect(names('-', 'Digit6', { ctrlKey: true })).toEqual(['Mod+-', 'Mod+6']);
});

it('leaves the letters and signs of a Latin layout as they are', () => {
  expect(names('a', 'KeyQ')).toEqual(['a']);
  expect(names(',', 'KeyM')).toEqual([',']);
  expect(names('ü', 'BracketLeft')).toEqual(['ü']);
  expect(names('+', 'BracketRight', { ctrlKey: true })).toEqual(['Mod++']);
  expect(names('[', 'Digit8', { ctrlKey: true, altKey: true })).toEqual(['[']);
});
