/** So many ids stand in a message. */
const MOST_NAMED = 5;

/** "A, B, C, D, E and 3 more". */
export function someOf(ids: readonly string[]): string {
  const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : '';
  return ids.slice(0, MOST_NAMED).join(', ') + more;
}

/** "1 citance", "2 citances". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}
