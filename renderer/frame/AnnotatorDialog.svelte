<script lang="ts">
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { refreshSession, session } from '../shared/session.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
  const known = liveQuery(async () => (session.shell?.project ? call('project.annotators', {}) : []));
  let name = $state(session.shell?.annotator ?? '');

  async function become(annotator: string): Promise<void> {
    await call('shell.setAnnotator', { name: annotator });
    await refreshSession();
    onclose();
  }
</script>

<Dialog title="Who is annotating?" width={440} {onclose}>
  <form id="annotator" class="stack" onsubmit={(event) => (event.preventDefault(), become(name))}>
    <label class="field"><span>Your name</span><input bind:value={name} required maxlength="200" /></label>
    <p class="soft">Answers are kept under this name. Several people can take turns here, each with their own.</p>
    {#if known.value?.length}
      <h3 class="eyebrow">Or continue as</h3>
      <div class="row known">
        {#each known.value as annotator (annotator)}
          <button type="button" class="button" onclick={() => become(annotator)}>{annotator}</button>
        {/each}
      </div>
    {/if}
  </form>
  {#snippet actions()}
    <button class="button primary" form="annotator" disabled={!name.trim()}>Continue</button>
  {/snippet}
</Dialog>

<style>
  .known {
    flex-wrap: wrap;
  }
</style>
