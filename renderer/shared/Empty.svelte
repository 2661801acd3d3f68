<!-- @component What an empty screen or pane says, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children, actions }: { title: string; children?: Snippet; actions?: Snippet } = $props();
</script>

<div class="empty stack">
  <h2>{title}</h2>
  {#if children}<p class="soft">{@render children()}</p>{/if}
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: var(--space-6) var(--space-5);
    text-align: center;
  }
  p {
    max-width: 440px;
  }
</style>
