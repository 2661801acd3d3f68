import { createHash } from 'node:crypto';
import { ID_DIGITS } from '../../app/model/identity.ts';

/** The same as `bytesId`, at the speed that a folder of PDFs needs. */
export const digestOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, ID_DIGITS);
