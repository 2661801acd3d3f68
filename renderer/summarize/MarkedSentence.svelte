<!-- @component A sentence, with its hedging words marked where a citance has dropped them. -->
<script lang="ts">
  import { splitAtHedges } from '../../app/summaries/claim-drift.ts';
  import { driftOf, type Support } from '../../app/summaries/evidence.ts';

  const { text, support }: { text: string; support: Support | undefined } = $props();
</script>

{#each splitAtHedges(text, driftOf(support, text) ?? []) as piece, index (index)}{#if piece.hedge}<mark class="hedge">
      {piece.text}
    </mark>{:else}{piece.text}{/if}{/each}
