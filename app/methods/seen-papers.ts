/** An id as it survives being a file's name: without case, a set's suffix, or the mark of a second download. */
function plainId(id: string): string {
  return id
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=.)(?: ?\(\d+\)|_(?:train|test|eval|dev))$/, '')
    .replaceAll('_', '-');
}

/** Tells whether any of these models was trained on a paper. Whatever reports on a model's results asks this. */
export function seenBy(cards: readonly { works: readonly string[] }[]): (topic: string) => boolean {
  const seen = new Set(cards.flatMap(({ works }) => works.map(plainId)));
  return (topic) => seen.has(plainId(topic));
}
