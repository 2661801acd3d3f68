/** The concepts of a field and their names. Every term is spelt as `termOf` gives it. */
export interface Lexicon {
  /** Each is a set of synonyms, perhaps of one. */
  concepts: readonly (readonly string[])[];
  /** For each term, its places in `concepts`. */
  conceptsOf: ReadonlyMap<string, readonly number[]>;
}

/** Lower-case runs of letters and digits with one space between them: "Part-of-Speech" is "part of speech". */
export function termOf(name: string): string {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join(' ') ?? '';
}

/** Takes sets of terms that are already spelt by `termOf`. */
export function lexiconOf(concepts: readonly (readonly string[])[]): Lexicon {
  const conceptsOf = new Map<string, number[]>();
  concepts.forEach((terms, concept) => {
    for (const term of terms) {
      const known = conceptsOf.get(term);
      if (known) known.push(concept);
      else conceptsOf.set(term, [concept]);
    }
  });
  return { concepts, conceptsOf };
}

/** The other terms of every concept that has this one. */
export function synonymsOf({ concepts, conceptsOf }: Lexicon, term: string): string[] {
  const synonyms = new Set(conceptsOf.get(term)?.flatMap((concept) => concepts[concept]!));
  synonyms.delete(term);
  return [...synonyms];
}
