import { someOf } from '../model/wording.ts';

export function licenceWarnings(unlicensed: readonly string[]): string[] {
  const cure = 'Check that you may publish their text, or leave the text out.';
  return unlicensed.length > 0 ? [`The licence of ${someOf(unlicensed)} is unknown. ${cure}`] : [];
}
