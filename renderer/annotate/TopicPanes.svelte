<!-- @component The panes of an open topic. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { call, listen } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { keepOnLeaving } from '../shared/pending-work.ts';
  import { go, type Place } from '../shared/session.svelte.ts';
  import Splitter from '../shared/Splitter.svelte';
  import { answerCommands } from './answer-commands.ts';
  import AnswerBar from './AnswerBar.svelte';
  import Banners from './Banners.svelte';
  import CitancePane from './CitancePane.svelte';
  import { Desk } from './desk.svelte.ts';
  import ProposalPane from './ProposalPane.svelte';
  import QueuePane from './QueuePane.svelte';
  import ReferencePane from './ReferencePane.svelte';
  import CitanceDialog from './repair/CitanceDialog.svelte';
  import type { TopicWork } from './topic-work.svelte.ts';

  const { work, place }: { work: TopicWork; place: Place } = $props();

  /** Longer than a held key takes to repeat. */
  const AT_REST_MS = 40;

  const desk = untrack(() => new Desk(work, place.resume ? work.firstOpen : place.citance));
  const withPdf = liveQuery(
    () => call('papers.withPdf', { topic: work.topic }),
    (event) => event.type === 'changed' && (event.kinds?.includes('pdf') ?? true),
  );
  let queueWidth = $state(196);
  let citanceWidth = $state(Math.round(window.innerWidth * 0.35));
  let repairing = $state(false);

  $effect(() => listen((event) => desk.hear(event)));
  $effect(() => {
    void [work.items, desk.draft, desk.onShow.facet, desk.filter];
    const timer = setTimeout(() => desk.saver.saving || desk.prepareNext(), AT_REST_MS);
    return () => clearTimeout(timer);
  });
  keepOnLeaving(() => desk.finish());

  offerCommands(() => [
    ...answerCommands(desk),
    {
      id: 'citances',
      title: 'Split, add or reject citances',
      group: 'Citance',
      keys: ['Shift+E'],
      run: () => desk.inTurn(() => (repairing = true)),
    },
    {
      id: 'citing.add',
      title: 'Add citing papers',
      group: 'Citance',
      run: () => go({ screen: 'new-topic', extend: true }),
    },
  ]);
</script>

<div class="pane-stack">
  <div class="panes">
    <QueuePane {desk} width={queueWidth} />
    <Splitter pane="the queue" bind:width={queueWidth} min={150} max={320} />
    <div class="citance" style:width="{citanceWidth}px">
      {#if work.current}
        {const { citance } = $derived(work.current)}
        <CitancePane {desk} item={work.current} hasPdf={!!withPdf.value?.includes(citance.citing)} />
        <ProposalPane {desk} item={work.current} />
      {:else}
        <Empty title="This topic has no citances">
          Add the papers that cite it, or mark a citance in one that is already here.
          {#snippet actions()}
            <button class="button primary" onclick={() => go({ screen: 'new-topic', extend: true })}>
              Add citing papers
            </button>
            <button class="button" onclick={() => (repairing = true)}>Mark a citance</button>
          {/snippet}
        </Empty>
      {/if}
    </div>
    <Splitter pane="the citance" bind:width={citanceWidth} min={300} max={900} />
    <ReferencePane {desk} hasPdf={!!withPdf.value?.includes(work.topic)} />
  </div>
  <Banners {desk} />
  {#if work.current}<AnswerBar {desk} item={work.current} />{/if}
</div>

{#if repairing}<CitanceDialog {desk} onclose={() => (repairing = false)} />{/if}

<style>
  .citance {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    min-width: 0;
    background: var(--desk);
  }
  /* Each pane is an opaque layer. Chromium would otherwise put them in one that it must blend, which is slow without a GPU. */
  .citance,
  .panes > :global(section) {
    will-change: transform;
  }
</style>
