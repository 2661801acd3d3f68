<script lang="ts">
  import { untrack } from 'svelte';
  import { changeTo } from '../../app/api/events.ts';
  import { call } from '../shared/api.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { go, type Place } from '../shared/session.svelte.ts';
  import { generatedSummary } from './generated-summary.svelte.ts';
  import { ownSummary } from './own-summary.svelte.ts';
  import SummaryDesk from './SummaryDesk.svelte';

  const { place }: { place: Place } = $props();

  // The screen starts afresh for each topic.
  const topic = untrack(() => place.topic!);
  const paper = liveQuery(
    () => call('annotate.paper', { topic }),
    (event) => event.type === 'changed' && changeTo(topic)(event) && (event.kinds?.includes('edition') ?? true),
  );
  const written = liveQuery(() => call('summary.written', { topic }), changeTo(topic));
  const generated = generatedSummary(topic);
  const own = ownSummary(topic, () => written.value?.own);
  const error = $derived(paper.error ?? written.error);
  /** After a repair of the paper, sentences are counted anew, and the replies come one by one. */
  const inStep = $derived(
    written.value?.paper === paper.value?.id && (!generated.value || generated.value.edits.paper === paper.value?.id),
  );
</script>

{#if error}
  <Empty title="The topic could not be opened">
    {error}
    {#snippet actions()}<button class="button primary" onclick={() => go({ screen: 'topics' })}>
        Go to Topics
      </button>{/snippet}
  </Empty>
{:else if paper.value && written.value && inStep}
  <SummaryDesk paper={paper.value} written={written.value} {generated} {own} />
{/if}
