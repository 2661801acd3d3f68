<script lang="ts">
  import { notify } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';

  const { names, onclose }: { names: string[]; onclose: () => void } = $props();

  let spelling = $state('');
  let sameAs = $state('');

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await call('team.join', { spelling, sameAs });
    notify(`The answers of ${spelling} now count as those of ${sameAs}.`);
    onclose();
  }
</script>

<Dialog title="Join two spellings" width={460} {onclose}>
  <form id="join" class="stack" onsubmit={join}>
    <label class="field">
      <span>This spelling</span>
      <select required bind:value={spelling}>
        {#each names as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <label class="field">
      <span>Is the same person as</span>
      <select required bind:value={sameAs}>
        {#each names.filter((name) => name !== spelling) as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <p class="soft">
      No answer changes, and you can part them again. Where both answered one citance differently, you will be asked
      which answer to keep.
    </p>
  </form>
  {#snippet actions()}
    <button class="button primary" form="join" disabled={!spelling || !sameAs || spelling === sameAs}>Join</button>
  {/snippet}
</Dialog>
