/**
 * Postings in compressed rows. The documents that hold term `t` are `holders[starts[t]]` up to, but not including,
 * `holders[starts[t + 1]]`, in order; `counts` says how often each holds it.
 */
export interface TermIndex {
  /** The number of tokens in each document. */
  lengths: Int32Array;
  starts: Int32Array;
  holders: Int32Array;
  counts: Int32Array;
}

/** Each document is a list of term ids below `terms`. */
export function buildIndex(documents: readonly Int32Array[], terms: number): TermIndex {
  const lengths = new Int32Array(documents.length);
  const starts = new Int32Array(terms + 1);
  const lastHolder = new Int32Array(terms).fill(-1);
  for (let document = 0; document < documents.length; document++) {
    const ids = documents[document]!;
    lengths[document] = ids.length;
    for (let at = 0; at < ids.length; at++) {
      const term = ids[at]!;
      if (lastHolder[term] !== document) starts[term + 1]!++;
      lastHolder[term] = document;
    }
  }
  for (let term = 0; term < terms; term++) starts[term + 1]! += starts[term]!;

  const holders = new Int32Array(starts[terms]!);
  const counts = new Int32Array(holders.length);
  const free = starts.slice();
  lastHolder.fill(-1);
  for (let document = 0; document < documents.length; document++) {
    const ids = documents[document]!;
    for (let at = 0; at < ids.length; at++) {
      const term = ids[at]!;
      if (lastHolder[term] !== document) holders[free[term]!++] = document;
      lastHolder[term] = document;
      counts[free[term]! - 1]!++;
    }
  }
  return { lengths, starts, holders, counts };
}

/** How many documents hold the term. */
export function frequencyOf({ starts }: TermIndex, term: number): number {
  return starts[term + 1]! - starts[term]!;
}

/** The term's id, which is the next free one if the term is new. */
export function intern<Term>(ids: Map<Term, number>, term: Term): number {
  let id = ids.get(term);
  if (id === undefined) ids.set(term, (id = ids.size));
  return id;
}

/** 2³² / φ, which spreads neighbouring numbers over a table (Knuth's multiplicative hashing). */
const GOLDEN_RATIO = 0x9e3779b1;

/**
 * `intern` for a list of whole numbers: replaces each by its id, and gives the number of ids. A table with open
 * addressing does this several times as fast as a `Map`.
 */
export function internAll(terms: Int32Array): number {
  const bits = 33 - Math.clz32(terms.length);
  const mask = 2 ** bits - 1;
  /** A term's id plus 1, or 0 where the place is free. */
  const places = new Int32Array(mask + 1);
  const known = new Int32Array(terms.length);
  let count = 0;
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at]!;
    let place = Math.imul(term, GOLDEN_RATIO) >>> (32 - bits);
    while (places[place] !== 0 && known[places[place]! - 1] !== term) place = (place + 1) & mask;
    if (places[place] === 0) {
      known[count] = term;
      places[place] = ++count;
    }
    terms[at] = places[place]! - 1;
  }
  return count;
}
