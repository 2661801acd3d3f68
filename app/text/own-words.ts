import { withoutMarkers } from './markers.ts';
import { words } from './tokens.ts';

/** The words that methods see in a sentence: no citation markers and no stop words. Vectors and idf learn from these. */
export function ownWords(sentence: string): string[] {
  return words(withoutMarkers(sentence));
}
