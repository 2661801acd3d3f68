<script lang="ts">
  import { failureOf } from '../../app/model/refusal.ts';
  import Empty from '../shared/Empty.svelte';
  import { go, session, windowSurroundings, type Place } from '../shared/session.svelte.ts';
  import { TopicWork } from './topic-work.svelte.ts';
  import TopicPanes from './TopicPanes.svelte';

  const { place }: { place: Place } = $props();
  const topic = $derived(place.topic ?? '');
  const mode = $derived(session.settings.mode);
</script>

{#key mode}
  {#await TopicWork.open(windowSurroundings(), topic) then work}
    <TopicPanes {work} {place} />
  {:catch error}
    <Empty title="The topic could not be opened">
      {failureOf(error).message}
      {#snippet actions()}
        <button class="button primary" onclick={() => go({ screen: 'topics' })}>Go to Topics</button>
      {/snippet}
    </Empty>
  {/await}
{/key}
