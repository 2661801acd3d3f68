// A paper may be published without its words: as the length and the digest of each sentence.
import { bytesId } from '../../model/identity.ts';
import { Refusal } from '../../model/refusal.ts';

/** 64 bits tell apart the sentences of any corpus. */
const DIGEST_DIGITS = 16;

export interface Fingerprint {
  length: number;
  digest: string;
}

export const digestOf = (text: string): string => bytesId(new TextEncoder().encode(text)).slice(0, DIGEST_DIGITS);

/** Gives a paper's sentences, or null unless every one was found. Its title, which is published, may be one of them. */
export type Restore = (sentences: readonly Fingerprint[], title?: string) => string[] | null;

/** Restores from papers, each given as its sentences. It also finds sentences that were split or joined since. */
export function restoring(papers: readonly (readonly string[])[]): Restore {
  const known = new Map<string, { text: string; flow: string; start: number }>();
  for (const sentences of papers) {
    const flow = sentences.join(' ');
    let start = 0;
    for (const text of sentences) {
      known.set(digestOf(text), { text, flow, start });
      start += text.length + 1;
    }
  }
  return (sentences, title = '') => {
    const given = new Map(['', title].map((text) => [digestOf(text), { text, flow: '', start: 0 }]));
    const found = sentences.map(({ digest }) => known.get(digest) ?? given.get(digest));
    const tryAt = (index: number, flow: string, starts: number[]): void => {
      const { length, digest } = sentences[index]!;
      const start = starts.find((at) => digestOf(flow.slice(at, at + length)) === digest);
      if (start !== undefined) found[index] = { text: flow.slice(start, start + length), flow, start };
    };
    for (const index of found.keys()) {
      const before = found[index - 1];
      if (!found[index] && before)
        tryAt(
          index,
          before.flow,
          [1, 0].map((gap) => before.start + before.text.length + gap),
        );
    }
    for (const index of [...found.keys()].reverse()) {
      const after = found[index + 1];
      if (!found[index] && after)
        tryAt(
          index,
          after.flow,
          [1, 0].map((gap) => after.start - sentences[index]!.length - gap),
        );
    }
    return found.every((one) => one !== undefined) ? found.map(({ text }) => text) : null;
  };
}

export function notRestored(file: string, works: string, werePapersGiven: boolean): Refusal {
  const cause = werePapersGiven
    ? `none of the papers that were given has the sentences of ${works}. Add the very files that it was made from.`
    : `it was published without the text of ${works}. Give the papers too, and their sentences are restored.`;
  return new Refusal('bad-input', `${file}: ${cause} Nothing was changed.`, { options: ['papers'] });
}
