<!-- @component The frame of a screen that scrolls as one page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    actions?: Snippet;
    children: Snippet;
  }
  const { title, lead, actions, children }: Props = $props();
</script>

<div class="page">
  <div class="column">
    <header class="row">
      <div class="grow">
        <h1>{title}</h1>
        {#if lead}<p class="soft">{lead}</p>{/if}
      </div>
      {@render actions?.()}
    </header>
    {@render children()}
  </div>
</div>

<style>
  .page {
    position: relative;
    height: 100%;
    overflow: auto;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    max-width: 1240px;
    margin: 0 auto;
    padding: var(--space-5) var(--space-6) var(--space-6);
  }
</style>
