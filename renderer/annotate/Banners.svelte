<!-- @component The two things that must not be missed: a save that failed, and a topic that is finished. -->
<script lang="ts">
  import { call } from '../shared/api.svelte.ts';
  import { runCommand } from '../shared/commands.svelte.ts';
  import { go, session } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import type { Desk } from './desk.svelte.ts';
  import { isAnswered } from './judging.ts';

  const { desk }: { desk: Desk } = $props();
  const { items } = $derived(desk.work);

  function retry(citance: string): void {
    desk.inTurn(() => {
      if (desk.work.current?.citance.id !== citance) desk.arrive(citance);
      return desk.saveAndAdvance();
    });
  }

  async function nextTopic(): Promise<void> {
    const open = (await call('project.topics', {})).filter(({ answered, citances }) => answered < citances);
    const next = open.find(({ id }) => id > desk.work.topic) ?? open[0];
    go(next ? { screen: 'annotate', topic: next.id } : { screen: 'topics' });
  }
</script>

{#if desk.failure}
  {const { citance, message } = $derived(desk.failure)}
  <div class="callout danger row" role="alert">
    <p class="grow"><strong>This answer is not saved.</strong> {message} Your picks are kept as a draft.</p>
    <button class="button" onclick={() => retry(citance)}>Retry</button>
  </div>
{:else if items.length > 0 && items.every(({ own }) => isAnswered(own, session.settings.scheme))}
  <div class="callout row" role="status">
    <p class="grow">You have answered all of this topic: {counted(items.length, 'citance')}.</p>
    <button class="button" onclick={() => runCommand('export')}>Export…</button>
    <button class="button" onclick={nextTopic}>Next topic</button>
  </div>
{/if}

<style>
  div {
    padding-block: 6px;
    border-radius: 0;
  }
</style>
