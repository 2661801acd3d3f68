<!-- @component A titled card whose table runs from edge to edge. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    children: Snippet;
    footer?: Snippet;
  }
  const { title, children, footer }: Props = $props();
</script>

<section class="card" aria-label={title}>
  <h2>{title}</h2>
  <div class="body">{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</section>

<style>
  section {
    min-width: 0;
    padding: 0;
  }
  h2 {
    padding: var(--space-3) var(--space-3) 0;
  }
  .body {
    position: relative;
    overflow-x: auto;
  }
  footer {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
