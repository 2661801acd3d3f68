import { buildPaper, textOf, type Paper } from './paper.ts';

/**
 * The edition in which `count` sentences from `first` are replaced by these texts. Sentences keep their `sid`s and a
 * new one takes the next free number, so that summaries and files exported earlier still point to the same words.
 */
export function replaceSentences(paper: Paper, first: number, count: number, texts: string[]): Paper {
  const sentences = paper.sentences.map((sentence) => ({ ...sentence, text: textOf(paper, sentence) }));
  const replaced = sentences.slice(first, first + count);
  const { section, ssid } = replaced[0]!;
  let freeSid = sentences.reduce((highest, { sid }) => Math.max(highest, sid ?? 0), 0) + 1;
  const edited = sentences.toSpliced(
    first,
    count,
    ...texts.map((text, offset) => ({
      ...replaced[0]!,
      unsure: undefined,
      sid: replaced[offset]?.sid ?? freeSid++,
      ssid: replaced[offset]?.ssid ?? ssid,
      text: text.replace(/\s+/g, ' ').trim(),
    })),
  );
  const bySection = Map.groupBy(edited, (sentence) => sentence.section);
  return buildPaper({
    ...paper,
    title: paper.sections[section]?.kind === 'title' ? undefined : paper.title,
    sections: paper.sections.map((heading, index) => ({ ...heading, sentences: bySection.get(index) ?? [] })),
  });
}
