import { byText, canonicalJson } from '../model/identity.ts';
import { type Revision, isImported } from '../model/revision.ts';

/** The revisions that no other names as its parent. */
export function heads<R extends Revision>(chain: readonly R[]): R[] {
  const superseded = new Set(chain.flatMap(({ parents }) => parents));
  return chain.filter(({ id }) => !superseded.has(id));
}

/** Where a chain stands. */
export interface Standing<R extends Revision> {
  /** The head to show. People's own revisions come before imported ones, then ids decide: never clocks or arrival. */
  current: R;
  heads: R[];
  /** The heads disagree, and a person must choose. */
  forked: boolean;
}

function sameBody(a: Revision, b: Revision): boolean {
  return canonicalJson(a.body) === canonicalJson(b.body);
}

/** Null for a chain without heads. */
export function standing<R extends Revision>(
  chain: readonly R[],
  agree: (a: R, b: R) => boolean = sameBody,
): Standing<R> | null {
  const ends = heads(chain).sort((a, b) => Number(isImported(a)) - Number(isImported(b)) || byText(a.id, b.id));
  const [current, ...others] = ends;
  return current ? { current, heads: ends, forked: others.some((other) => !agree(current, other)) } : null;
}

/** The standing of each subject that all authors edit together. */
export function standingsBySubject<R extends Revision>(revisions: readonly R[]): Map<string, Standing<R>> {
  const standings = new Map<string, Standing<R>>();
  for (const [subject, chain] of Map.groupBy(revisions, (revision) => revision.subject)) {
    const found = standing(chain);
    if (found) standings.set(subject, found);
  }
  return standings;
}

/** For each subject, the standing of each author's own chain, in the order of their names. */
export function standingsByAuthor<R extends Revision>(
  revisions: readonly R[],
  agree?: (a: R, b: R) => boolean,
): Map<string, Standing<R>[]> {
  const subjects = Map.groupBy(revisions, (revision) => revision.subject);
  return new Map(
    [...subjects].map(([subject, ofSubject]) => [
      subject,
      [...Map.groupBy(ofSubject, (revision) => revision.author)]
        .sort(([a], [b]) => byText(a, b))
        .flatMap(([, chain]) => standing(chain, agree) ?? []),
    ]),
  );
}
