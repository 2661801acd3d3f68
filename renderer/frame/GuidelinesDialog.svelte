<script lang="ts">
  import { questionRule } from '../../app/model/questions.ts';
  import Dialog from '../shared/Dialog.svelte';
  import FacetName from '../shared/FacetName.svelte';
  import { session } from '../shared/session.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Guidelines" width={640} {onclose}>
  <p class="reading small">{session.settings.guidelines}</p>
  {#if session.settings.scheme.facets.length > 0}<dl>
      {#each session.settings.scheme.facets as { id, description } (id)}
        <dt><FacetName facet={id} /></dt>
        <dd class="soft">{description}</dd>
      {/each}
    </dl>{/if}
  {#each session.settings.scheme.questions ?? [] as question (question.id)}
    <dl>
      <dt><strong>{question.label}</strong></dt>
      <dd class="soft">{questionRule(question)}</dd>
      {#each question.values as { id, label, description } (id)}
        <dt>{label}</dt>
        <dd class="soft">{description}</dd>
      {/each}
    </dl>
  {/each}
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
