<!-- @component The strip beside the paper, which shows where the picks, the candidates and the search hits are. -->
<script lang="ts">
  import type { Paper } from '../../app/model/paper.ts';
  import type { SentenceMarks } from './sentence-marks.ts';

  interface Props {
    paper: Paper;
    marks: Map<number, SentenceMarks>;
    onjump: (sentence: number) => void;
  }
  const { paper, marks, onjump }: Props = $props();
</script>

<!-- The keys reach the same places, so the strip is for the pointer alone. -->
<div aria-hidden="true">
  {#each marks as [index, { picked, rank }] (index)}
    <button
      tabindex="-1"
      aria-label="Sentence {paper.sentences[index]?.sid}"
      class={picked ? 'picked' : rank ? 'candidate' : 'hit'}
      style:top="{(99 * (paper.sentences[index]?.start ?? 0)) / paper.text.length}%"
      onclick={() => onjump(index)}
    ></button>
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: none;
    width: 14px;
    border-left: 1px solid var(--line);
    background: var(--desk);
  }
  button {
    position: absolute;
    left: 2px;
    width: 9px;
    height: 5px;
    border-radius: 2px;
  }
  .picked {
    z-index: 1;
    background: var(--accent);
  }
  .candidate {
    border: 1px solid var(--accent);
  }
  .hit {
    height: 3px;
    background: var(--facet-0);
  }
</style>
