<script lang="ts">
  import { citanceNumber } from '../../../app/model/citance.ts';
  import { call } from '../../shared/api.svelte.ts';
  import { liveQuery } from '../../shared/live-query.svelte.ts';
  import { counted } from '../../shared/wording.ts';

  const { topic }: { topic: string } = $props();
  const rejected = liveQuery(() => call('repair.rejected', { topic }));
</script>

{#if rejected.value?.length}
  <details>
    <summary>{counted(rejected.value.length, 'rejected citance')}</summary>
    {#each rejected.value as { id, citing, text, listing } (id)}
      <p class="row">
        <span class="grow truncate" title={text}>
          <span class="soft">{citanceNumber({ listing })} · {citing}</span>
          {text}
        </span>
        <button class="button" onclick={() => call('repair.reject', { topic, citance: id, rejected: false })}>
          Restore
        </button>
      </p>
    {/each}
  </details>
{/if}

<style>
  p {
    margin-top: var(--space-1);
  }
</style>
