<!-- @component Renames or removes a topic. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TopicRow } from '../../app/api/project.ts';
  import { failureOf } from '../../app/model/refusal.ts';
  import { notify } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { session } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';

  const { topic, onclose }: { topic: TopicRow; onclose: () => void } = $props();

  const old = untrack(() => ({ id: topic.id, title: topic.title }));
  let { id, title } = $state(old);
  let problem = $state('');

  async function rename(from: string, to: typeof old): Promise<void> {
    await call('project.renameTopic', { topic: from, ...to });
    if (session.place.topic === from) session.place = { ...session.place, topic: to.id };
  }

  async function save(): Promise<void> {
    const wanted = { id: id.trim().normalize('NFC'), title: title.trim() };
    await rename(old.id, wanted);
    notify(`Renamed ${old.id}.`, { label: 'Undo', run: () => void rename(wanted.id, old) });
  }

  async function remove(): Promise<void> {
    const removed = await call('project.removeTopic', { topic: old.id });
    if (session.place.topic === old.id) session.place = { screen: 'topics' };
    const undo = { label: 'Undo', run: () => void call('project.restoreTopic', { id: removed.id }) };
    notify(`Removed ${old.id}, with ${counted(removed.answers, 'answer')}.`, undo);
  }

  const attempt = (action: () => Promise<void>): Promise<unknown> =>
    action().then(onclose, (error: unknown) => (problem = failureOf(error).message));
</script>

<Dialog title="Rename or remove {old.id}" {onclose}>
  <form id="topic" class="stack" onsubmit={(event) => (event.preventDefault(), attempt(save))}>
    <label class="field"><span>Title</span><input bind:value={title} /></label>
    <label class="field"><span>Id, as in exported files</span><input required bind:value={id} /></label>
    <p class="soft">A removed topic keeps its answers, and can be brought back from the foot of this screen.</p>
    {#if problem}<p class="callout danger" role="alert">{problem}</p>{/if}
  </form>
  {#snippet actions()}
    <button class="button" onclick={() => attempt(remove)}>Remove the topic</button>
    <span class="grow"></span>
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" form="topic" disabled={id === old.id && title === old.title}>Rename</button>
  {/snippet}
</Dialog>
