import type { PartOfSpeech } from 'wink-nlp';

/** A token with its Universal Dependencies part of speech. */
export interface TaggedWord {
  text: string;
  tag: PartOfSpeech;
}
export type Tagger = (text: string) => TaggedWord[];

/** The tokenizer takes quadratic time in the length of a word. No real word is this long. */
const OVERLONG_WORD = /\S{80,}/g;

async function buildTagger(): Promise<Tagger> {
  const [wink, model] = await Promise.all([import('wink-nlp'), import('wink-eng-lite-web-model')]);
  const nlp = wink.default(model.default, ['pos']);
  return (text) => {
    const tokens = nlp.readDoc(text.replace(OVERLONG_WORD, ' ')).tokens();
    // eslint-disable-next-line @typescript-eslint/unbound-method -- wink-nlp recognises its accessors by identity.
    const tags = tokens.out(nlp.its.pos) as PartOfSpeech[];
    return tokens.out().map((word, index) => ({ text: word, tag: tags[index] ?? 'X' }));
  };
}

let tagger: Promise<Tagger> | undefined;

/** Loads the tagger's model, once. That is slow enough to be felt, so only methods that need tags should ask. */
export function loadTagger(): Promise<Tagger> {
  return (tagger ??= buildTagger());
}

export function verbs(words: readonly TaggedWord[]): string[] {
  return words.filter(({ tag }) => tag === 'VERB').map(({ text }) => text.toLowerCase());
}

const isNoun = ({ tag }: TaggedWord) => tag === 'NOUN' || tag === 'PROPN';

export function isNounOrAdjective(word: TaggedWord): boolean {
  return isNoun(word) || word.tag === 'ADJ';
}

/**
 * Base noun phrases, without their determiners: runs of adjectives, numbers and nouns that end in a noun.
 * A word that a hyphen ties to the run belongs to it whatever its tag, as "based" does in "phrase-based model".
 */
export function nounPhrases(words: readonly TaggedWord[]): string[] {
  const runs: TaggedWord[][] = [[]];
  for (const [index, word] of words.entries()) {
    if (word.text === '-') continue;
    const hyphenated = words[index - 1]?.text === '-' || words[index + 1]?.text === '-';
    if (hyphenated || isNounOrAdjective(word) || word.tag === 'NUM') runs.at(-1)?.push(word);
    else runs.push([]);
  }
  return runs
    .map((run) => run.slice(0, run.findLastIndex(isNoun) + 1))
    .filter((run) => run.length > 0)
    .map((run) => run.map(({ text }) => text).join(' '));
}
