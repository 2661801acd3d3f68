<script lang="ts">
  import type { ModelState } from '../../app/api/proposals.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { counted, dateAndTime } from '../shared/wording.ts';

  const { models, onswitch, onclose }: { models: ModelState; onswitch: () => void; onclose: () => void } = $props();
</script>

<Dialog title="Model versions" width={680} {onclose}>
  <p class="soft">
    Spans: {models.methods.context}. Facets: {models.methods.facets}. Only saved answers are learnt from, and changing
    the model changes none of them.
  </p>
  <table class="table">
    <thead><tr><th>Version</th><th>Learnt from</th><td></td></tr></thead>
    <tbody>
      {#each models.versions as { id, label, at, answers, topics } (id)}
        <tr>
          <th>
            {label}
            <p class="soft">{at && dateAndTime(at)}</p>
          </th>
          <td>
            {answers > 0 ? counted(answers, 'answer') : 'None of your answers'}
            <p class="soft">{topics.map((one) => `${one.topic} (${one.answers})`).join(', ')}</p>
          </td>
          <td class="numeric">
            {#if id === models.active}<span class="tag">In use</span>
            {:else}<button
                class="button"
                aria-label="Use {label}"
                onclick={() => call('models.use', { id }).then(onswitch)}
              >
                Use
              </button>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  table {
    margin-top: var(--space-2);
  }
  table p {
    font-size: var(--text-s);
    font-weight: 400;
  }
</style>
