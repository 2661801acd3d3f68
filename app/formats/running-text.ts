import { sentenceTexts } from '../text/sentences.ts';
import type { Stream } from './streams.ts';

/**
 * The sentences of a plain text of any size. A line's end also ends a sentence, because texts that were prepared for
 * training have one on each line and no full stops. One that is a single line, as text8 is, is cut at spaces.
 */
export async function* runningSentences(stream: Stream): AsyncGenerator<string, void> {
  let rest = '';
  for await (const piece of stream.text()) {
    const lines = (rest + piece).split(/[\r\n]+/);
    rest = lines.pop()!;
    if (lines.length === 0) {
      const cut = rest.lastIndexOf(' ') + 1 || rest.length;
      lines.push(rest.slice(0, cut));
      rest = rest.slice(cut);
    }
    for (const line of lines) yield* sentenceTexts(line);
  }
  yield* sentenceTexts(rest);
}
