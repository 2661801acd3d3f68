<!-- @component An answer with the start of each of its sentences. -->
<script lang="ts">
  import type { Answer } from '../../app/model/answer.ts';
  import { textOf, type Paper } from '../../app/model/paper.ts';
  import { sidsOf } from '../../app/model/spans.ts';

  const { answer, paper, lines }: { answer: Answer; paper: Paper; lines: number } = $props();
  const spans = $derived(answer.kind === 'spans' ? answer.spans : []);
</script>

<ul aria-label="Its sentences" style:--lines={Math.max(1, Math.floor(lines / (spans.length || 1)))}>
  {#each spans as span (span.start)}
    <li class="reading small clamped" title={textOf(paper, span)}>
      <b class="numeric">{sidsOf(paper, [span]).join(', ')}</b>
      {textOf(paper, span)}
    </li>
  {/each}
</ul>

<style>
  li.reading.small {
    line-height: 1.35;
  }
  b {
    margin-right: 2px;
    font: 600 var(--text-s) var(--font-ui);
  }
</style>
