<script lang="ts">
  import { textOf, type Paper, type Span } from '../../app/model/paper.ts';
  import { pieces, type SentenceMarks } from './sentence-marks.ts';
  import { cellsOf } from './table-cells.ts';

  interface Props {
    paper: Paper;
    index: number;
    marks: SentenceMarks | undefined;
    atCursor: boolean;
    /** The grid of the table that it may be a line of. */
    columns?: string;
  }
  const { paper, index, marks, atCursor, columns }: Props = $props();
  const sentence = $derived(paper.sentences[index]!);
  const cells = $derived(sentence.table && columns ? cellsOf(paper, sentence) : []);
  const DOUBT = 'This sentence may have been misread. Press v to see it in the PDF.';
</script>

<!-- prettier-ignore -->
{#snippet words(span: Span)}{#if marks}{#each pieces(span, marks.stretches) as piece (piece.start)}{#if piece.classes.length > 0}<mark class={piece.classes}>{textOf(paper, piece)}</mark>{:else}{textOf(paper, piece)}{/if}{/each}{:else}{textOf(paper, span)}{/if}{/snippet}

<div
  id="sentence-{index}"
  role="option"
  aria-posinset={index + 1}
  aria-setsize={paper.sentences.length}
  aria-selected={!!marks?.picked}
  aria-disabled={sentence.sid === null || undefined}
  class={[
    sentence.table && `line ${sentence.table}-line`,
    { proposed: marks?.proposed, partly: !!marks?.stretches.fragment, cursor: atCursor },
  ]}
  data-index={index}
>
  <span class="sid numeric">{sentence.sid ?? '–'}</span>
  <!-- No white space may stand inside this element: offsets of a selection are counted in its text. -->
  <!-- prettier-ignore -->
  <span class={['text', { cells: cells.length > 1, unsure: sentence.unsure }]} style:grid-template-columns={cells.length > 1 ? columns : undefined} data-sentence={index}>{#if cells.length > 1}{#each cells as { cell, gap } (gap.start)}<span>{@render words(cell)}<span class="visually-hidden">{textOf(paper, gap)}</span></span>{/each}{:else}{@render words(sentence)}{/if}</span>
  {#if sentence.unsure}<span class="doubt" role="img" title={DOUBT} aria-label={DOUBT}>?</span>{/if}
  {#if marks?.rank}{#key marks}<kbd title="Candidate {marks.rank}" elementtiming="mark">{marks.rank}</kbd>{/key}{/if}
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
  .line {
    margin: 0;
    line-height: 1.35;
    font-size: calc(var(--text-m) * var(--zoom));
    font-variant-numeric: tabular-nums;

    &::before {
      position: absolute;
      inset: auto 30px -2px 46px;
      border-bottom: 1px solid var(--line);
      content: '';
    }
    &:is(.proposed, [aria-selected='true'])::before {
      content: none;
    }
    & .cells {
      display: grid;
      column-gap: 6px;
      overflow-wrap: anywhere;
    }
    & .sid,
    & kbd {
      top: 3px;
    }
  }
  .header-line {
    font-weight: 600;
  }
  .unsure {
    text-decoration: underline dotted 1px color-mix(in srgb, var(--warning) 60%, transparent);
    text-underline-offset: 4px;
  }
  .doubt {
    margin-left: var(--space-1);
    padding: 0 5px;
    border-radius: var(--radius-s);
    background: var(--warning-wash);
    color: var(--warning);
    font: 600 var(--text-xs) var(--font-ui);
    cursor: help;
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
