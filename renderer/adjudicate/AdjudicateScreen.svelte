<script lang="ts">
  import { failureOf } from '../../app/model/refusal.ts';
  import Empty from '../shared/Empty.svelte';
  import { go, windowSurroundings, type Place } from '../shared/session.svelte.ts';
  import { Hearing } from './hearing.svelte.ts';
  import HearingPanes from './HearingPanes.svelte';

  const { place }: { place: Place } = $props();
  const topic = $derived(place.topic ?? '');
</script>

{#await Hearing.open(windowSurroundings(), topic) then hearing}
  <HearingPanes {hearing} {place} />
{:catch error}
  <Empty title="The topic could not be opened for adjudication">
    {failureOf(error).message}
    {#snippet actions()}<button class="button primary" onclick={() => go({ screen: 'team' })}>
        Go to Team
      </button>{/snippet}
  </Empty>
{/await}
