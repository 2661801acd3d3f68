import { readFileSync } from 'node:fs';
import { backgroundIdfOf } from '../../../app/model/background-idf.ts';
import { stem } from '../../../app/text/stem.ts';
import { STOP_WORDS } from '../../../app/text/stop-words.ts';
import { BUNDLED, loadBackgroundIdf } from '../../engine/word-knowledge.ts';
import type { Store } from '../../store/store.ts';
import { referencePaper } from '../project/topics.ts';

/** A stem in more than about one sentence in 20,000 of scientific text. */
const COMMON_IDF = 10;

/** Those of some lower-case words that are common in English, or that the project's papers use in lower case. */
export function ordinaryAmong(store: Store, words: readonly string[]): Set<string> {
  const wordNet = new Set(readFileSync(BUNDLED.wordNet, 'utf8').split(/[\t\n]/));
  const isCommon = (word: string): boolean =>
    STOP_WORDS.has(word) || (wordNet.has(word) && backgroundIdfOf(loadBackgroundIdf(), stem(word)) < COMMON_IDF);
  const ordinary = new Set(words.filter(isCommon));
  const others = words.filter((word) => !ordinary.has(word) && /^\p{Ll}{3,}$/u.test(word));
  if (others.length === 0) return ordinary;
  const anyOther = new RegExp(`(?<= )(?:${others.join('|')})(?=[ ,;])`, 'gu');
  for (const topic of store.topicIds()) {
    for (const [word] of referencePaper(store, topic).text.matchAll(anyOther)) ordinary.add(word);
  }
  return ordinary;
}
