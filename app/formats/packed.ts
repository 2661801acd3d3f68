import { Unreadable } from './unreadable.ts';

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 4));

/** A ZIP archive, which a workbook is too. */
export const isZipped = (bytes: Uint8Array): boolean => startOf(bytes) === 'PK\x03\x04';

/** That, or the container of Office's older and password-protected files. */
export const isPacked = (bytes: Uint8Array): boolean => isZipped(bytes) || startOf(bytes) === '\xd0\xcf\x11\xe0';

export const UNKNOWN_WORKBOOK =
  'it is neither text nor a workbook that Citespan reads. Save it as .xlsx without a password, or as CSV.';

export function refusePacked(file: string, bytes: Uint8Array): void {
  if (isPacked(bytes)) throw new Unreadable(file, '', UNKNOWN_WORKBOOK);
}
