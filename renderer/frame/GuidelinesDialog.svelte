<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';
  import FacetName from '../shared/FacetName.svelte';
  import { session } from '../shared/session.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Guidelines" width={640} {onclose}>
  <p class="reading small">{session.settings.guidelines}</p>
  <dl>
    {#each session.settings.scheme.facets as { id, description } (id)}
      <dt><FacetName facet={id} /></dt>
      <dd class="soft">{description}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  p {
    white-space: pre-wrap;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-4);
    margin-top: var(--space-4);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
