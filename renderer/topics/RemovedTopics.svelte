<script lang="ts">
  import { call } from '../shared/api.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { counted, dateAndTime } from '../shared/wording.ts';

  const removed = liveQuery(() => call('project.removedTopics', {}));
</script>

{#if removed.value?.length}
  <details>
    <summary class="soft">{counted(removed.value.length, 'removed topic')}</summary>
    {#each removed.value as { id, topic, title, answers, at } (id)}
      <div class="row">
        <span class="grow truncate">{topic} <span class="soft">{title}</span></span>
        <span class="soft">{counted(answers, 'answer')} · {dateAndTime(at)}</span>
        <button class="button" onclick={() => call('project.restoreTopic', { id })}>Bring back</button>
      </div>
    {/each}
  </details>
{/if}

<style>
  summary {
    cursor: pointer;
  }
  .row {
    padding-top: var(--space-2);
  }
</style>
