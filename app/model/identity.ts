import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** 96 bits: a project of a billion rows has a chance of under 10⁻¹¹ that two collide. */
export const ID_DIGITS = 24;

/** JSON with the keys of each object in order, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => byText(a, b)))
      : part,
  );
}

export const sha256Hex = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

export function bytesId(bytes: Uint8Array): string {
  return sha256Hex(bytes).slice(0, ID_DIGITS);
}

/** An id that depends on the value alone, so that two people who import the same file hold the same rows. */
export function contentId(value: unknown): string {
  return bytesId(utf8ToBytes(canonicalJson(value)));
}

/** Orders by code unit. Unlike `localeCompare`, it gives the same order on every machine. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The annotator of answers that name nobody. */
export const UNNAMED = 'unnamed';

/** An annotator is known by name. This is the one spelling of it that is stored. */
export function annotatorName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim() || UNNAMED;
}
