export { counted } from '../../app/model/wording.ts';

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

export function dateAndTime(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
