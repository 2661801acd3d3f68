<!-- @component Whose answers an import or a merge brings, and what it changes. -->
<script lang="ts">
  import type { AnswerCounts } from '../../app/api/corpus.ts';

  const { annotators, changes }: { annotators: AnswerCounts[]; changes: string[] } = $props();

  const MOST_SHOWN = 8;
</script>

{#if annotators.length > 0}
  <table class="table">
    <thead><tr><th>Annotator</th><th class="numeric">New answers</th><th class="numeric">Changed</th></tr></thead>
    <tbody>
      {#each annotators.slice(0, MOST_SHOWN) as { name, added, changed } (name)}
        <tr><th scope="row">{name}</th><td class="numeric">{added}</td><td class="numeric">{changed}</td></tr>
      {/each}
    </tbody>
  </table>
  {#if annotators.length > MOST_SHOWN}
    <p class="soft">
      And answers by {annotators
        .slice(MOST_SHOWN)
        .map(({ name }) => name)
        .join('; ')}.
    </p>
  {/if}
{:else}<p>There are no new answers in it.</p>{/if}
{#if changes.length > 0}
  <ul class="callout warning">
    {#each changes as change (change)}<li>{change}</li>{/each}
  </ul>
{/if}

<style>
  th,
  li {
    overflow-wrap: anywhere;
  }
  li + li {
    margin-top: var(--space-1);
  }
</style>
