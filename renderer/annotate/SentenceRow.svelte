<script lang="ts">
  import { textOf, type Paper } from '../../app/model/paper.ts';
  import { pieces, type SentenceMarks } from './sentence-marks.ts';

  interface Props {
    paper: Paper;
    index: number;
    marks: SentenceMarks | undefined;
    atCursor: boolean;
  }
  const { paper, index, marks, atCursor }: Props = $props();
  const sentence = $derived(paper.sentences[index]!);
</script>

<div
  id="sentence-{index}"
  role="option"
  aria-posinset={index + 1}
  aria-setsize={paper.sentences.length}
  aria-selected={!!marks?.picked}
  aria-disabled={sentence.sid === null || undefined}
  class={{ proposed: marks?.proposed, partly: !!marks?.stretches.fragment, cursor: atCursor }}
  data-index={index}
>
  <span class="sid numeric">{sentence.sid ?? '–'}</span>
  <!-- No white space may stand inside this element: offsets of a selection are counted in its text. -->
  <!-- prettier-ignore -->
  <span class="text" data-sentence={index}>{#if marks}{#each pieces(sentence, marks.stretches) as piece (piece.start)}{#if piece.classes.length > 0}<mark class={piece.classes}>{textOf(paper, piece)}</mark>{:else}{textOf(paper, piece)}{/if}{/each}{:else}{textOf(paper, sentence)}{/if}</span>
  {#if marks?.rank}<kbd title="Candidate {marks.rank}">{marks.rank}</kbd>{/if}
</div>

<style>
  div {
    position: relative;
    margin: 2px 0;
    padding: 3px 30px 3px 46px;
    border: 1.5px solid transparent;
    border-radius: var(--radius);
    cursor: pointer;
    scroll-margin: 64px;
  }
  div:hover {
    background: var(--hover);
  }
  [aria-disabled] {
    color: var(--ink-soft);
    cursor: default;
  }
  .proposed {
    border: 1.5px dashed var(--accent);
    border-radius: var(--radius-dashed);
  }
  div[aria-selected='true'] {
    border: 1.5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  div.partly {
    background: none;
  }
  .sid {
    position: absolute;
    top: calc(var(--text-reading) * 0.775 - 5px);
    left: 4px;
    width: 34px;
    padding-right: 5px;
    border-radius: var(--radius-s);
    color: var(--ink-soft);
    font: var(--text-xs) / 17px var(--font-ui);
    text-align: right;
    user-select: none;
  }
  .cursor .sid {
    background: var(--ink);
    color: var(--paper);
    font-weight: 600;
  }
  .cursor:not([aria-selected='true']) {
    background: var(--hover);
  }
  kbd {
    position: absolute;
    top: 7px;
    right: 6px;
    user-select: none;
  }
  mark {
    background: none;
    color: inherit;
  }
  .match {
    text-decoration: underline 2px color-mix(in srgb, var(--accent) 50%, transparent);
    text-underline-offset: 3px;
  }
  .fragment {
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }
  .hit {
    background: var(--found);
  }
</style>
