import { textOf, type Paper, type Span } from '../../app/model/paper.ts';

const isWordCharacter = (character = ''): boolean => /[\p{L}\p{N}\p{M}]/u.test(character);

/** Widens a stretch of a sentence to whole words and drops the blanks at its ends. Null if nothing is left. */
export function fragmentOf(paper: Paper, sentence: Span, from: number, to: number): Span | null {
  const text = textOf(paper, sentence);
  let [start, end] = [from, to];
  while (start < end && /\s/.test(text[start]!)) start++;
  while (start < end && /\s/.test(text[end - 1]!)) end--;
  if (start >= end) return null;
  while (isWordCharacter(text[start]) && isWordCharacter(text[start - 1])) start--;
  while (isWordCharacter(text[end - 1]) && isWordCharacter(text[end])) end++;
  return { start: sentence.start + start, end: sentence.start + end };
}

/** What is selected in the elements that carry `data-sentence`, as one fragment for each sentence. */
export function draggedFragments(paper: Paper, pane: HTMLElement): Span[] {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return [];
  const range = selection.getRangeAt(0);
  return [...pane.querySelectorAll<HTMLElement>('[data-sentence]')].flatMap((element) => {
    const sentence = paper.sentences[Number(element.dataset.sentence)];
    if (!sentence || sentence.sid === null || !range.intersectsNode(element)) return [];
    const lengthUpTo = (node: Node, offset: number): number => {
      const before = new Range();
      before.setStart(element, 0);
      before.setEnd(node, offset);
      return before.toString().length;
    };
    const from = element.contains(range.startContainer) ? lengthUpTo(range.startContainer, range.startOffset) : 0;
    const to = element.contains(range.endContainer)
      ? lengthUpTo(range.endContainer, range.endOffset)
      : sentence.end - sentence.start;
    return fragmentOf(paper, sentence, from, to) ?? [];
  });
}
