<!-- @component Switches between the views of a screen. -->
<script lang="ts" generics="View extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    views: readonly View[];
    shown: View;
    onshow: (view: View) => void;
    /** Stands after a view's name. */
    badge?: Snippet<[View]>;
  }
  const { label, views, shown, onshow, badge }: Props = $props();
</script>

<nav class="row" aria-label={label}>
  {#each views as view (view)}
    <button aria-current={shown === view ? 'page' : undefined} onclick={() => onshow(view)}>
      {view}
      {@render badge?.(view)}
    </button>
  {/each}
</nav>

<style>
  nav {
    gap: var(--space-5);
    border-bottom: 1px solid var(--line);
  }
  button {
    margin-bottom: -1px;
    padding: var(--space-2) 0;
    border-bottom: 2px solid transparent;
    color: var(--ink-soft);
    font-weight: 500;
    white-space: nowrap;
  }
  button[aria-current] {
    border-color: var(--accent);
    color: var(--ink);
  }
</style>
