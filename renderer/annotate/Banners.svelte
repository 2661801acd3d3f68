<!-- @component The two things that must not be missed: a save that failed, and a topic that is finished. -->
<script lang="ts">
  import { runCommand } from '../shared/commands.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import type { Desk } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();
  const { items } = $derived(desk.work);

  function retry(citance: string, along: string[]): void {
    desk.inTurn(() => {
      if (desk.work.current?.citance.id !== citance) desk.arrive(citance);
      return desk.saveAlong(along);
    });
  }
</script>

{#if desk.saver.failure}
  {const { citance, along, message } = $derived(desk.saver.failure)}
  <div class="callout danger row" role="alert">
    <p class="grow"><strong>This answer is not saved.</strong> {message} Your picks are kept as a draft.</p>
    <button class="button" onclick={() => retry(citance, along)}>Retry</button>
  </div>
{:else if desk.work.isFinished}
  <div class="callout row" role="status">
    <p class="grow">You have answered all of this topic: {counted(items.length, 'citance')}.</p>
    <button class="button" onclick={() => runCommand('export')}>Export…</button>
    <button class="button" onclick={() => runCommand('topic.next')}>Next topic</button>
  </div>
{/if}

<style>
  div {
    padding-block: 6px;
    border-radius: 0;
  }
</style>
