<!-- @component Whether people confirmed what cites a sentence, or only the model proposed it. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';

  const { confirmed, text }: { confirmed: boolean; text: string } = $props();
</script>

<span class={['mark', { confirmed }]}>
  {#if confirmed}<CircleCheck size={12} />{:else}<CircleDashed size={12} />{/if}{text}
</span>

<style>
  .mark {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    white-space: nowrap;
  }
  .confirmed {
    color: var(--good);
  }
</style>
