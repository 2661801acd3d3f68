<!-- @component A citance with its marker picked out. -->
<script lang="ts">
  import type { CitingReview } from '../../app/api/papers.ts';

  const { text, marker, isNew }: CitingReview['citances'][number] = $props();
  const at = $derived(marker ? text.indexOf(marker) : -1);
</script>

{#if at < 0}{text}{:else}{text.slice(0, at)}<mark>{marker}</mark>{text.slice(at + marker.length)}{/if}
{#if !isNew}<span class="tag">already in the topic</span>{/if}

<style>
  mark {
    border-radius: var(--radius-s);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
