<!-- @component How a summary scores against each kind of reference that there is. -->
<script lang="ts">
  import { changeTo } from '../../app/api/events.ts';
  import type { ReferenceScore, SummaryKind } from '../../app/api/summaries.ts';
  import { scoreText } from '../../app/model/scores.ts';
  import { call } from '../shared/api.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { counted } from '../shared/wording.ts';

  const { topic, kind, text }: { topic: string; kind: SummaryKind; text: string } = $props();

  const scores = liveQuery(
    () => call('summary.score', { topic, kind, text }),
    (event) => changeTo(topic)(event),
  );

  function detail({ references, rouge2, rougeSU4 }: ReferenceScore): string {
    const parts = `precision ${scoreText(rouge2.precision)}, recall ${scoreText(rouge2.recall)}`;
    return `Against ${counted(references, 'reference')}: ${parts}. ROUGE-SU4 F ${scoreText(rougeSU4.f1)}.`;
  }
</script>

{#if scores.value?.length === 0}
  <span class="soft">No ROUGE: there is no reference to compare it with.</span>
{:else if scores.value}
  <span class="soft">ROUGE-2 F against</span>
  {#each scores.value as score (score.kind)}
    <span class="score" title={detail(score)}>{score.kind} <b class="numeric">{scoreText(score.rouge2.f1)}</b></span>
  {/each}
{/if}

<style>
  .score {
    white-space: nowrap;
  }
  b {
    font-weight: 600;
  }
</style>
