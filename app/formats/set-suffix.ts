/** A topic's id without the mark of its set, as in `D1401_TRAIN`. */
export function withoutSetSuffix(id: string): string {
  return id.replace(/(?<=.)_(?:TRAIN|TEST|EVAL|DEV)$/, '');
}
