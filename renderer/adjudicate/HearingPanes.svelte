<script lang="ts">
  import { untrack } from 'svelte';
  import { listen } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import { keepOnLeaving } from '../shared/pending-work.ts';
  import { go, type Place } from '../shared/session.svelte.ts';
  import Splitter from '../shared/Splitter.svelte';
  import AgreementStrip from './AgreementStrip.svelte';
  import CaseList from './CaseList.svelte';
  import CitanceCard from './CitanceCard.svelte';
  import { hearingCommands } from './hearing-commands.ts';
  import type { Hearing } from './hearing.svelte.ts';
  import KindBar from './KindBar.svelte';
  import RulingBar from './RulingBar.svelte';
  import SentenceGrid from './SentenceGrid.svelte';

  const { hearing, place }: { hearing: Hearing; place: Place } = $props();

  let width = $state(window.innerWidth < 1200 ? 176 : 210);

  $effect(() => {
    const { citance } = place;
    if (citance) untrack(() => hearing.arrive(citance));
  });
  $effect(() => listen((event) => hearing.hear(event)));
  keepOnLeaving(() => hearing.finish());
  offerCommands(() => (hearing.cases.length > 0 ? hearingCommands(hearing) : []));
</script>

{#if hearing.cases.length === 0}
  <Empty title="Nobody has answered {hearing.topic} yet">
    Hand the topic out to your annotators and bring their work back. Their answers then stand side by side here.
    {#snippet actions()}<button class="button primary" onclick={() => go({ screen: 'team' })}>
        Go to Team
      </button>{/snippet}
  </Empty>
{:else}
  <div class="pane-stack">
    <div class="panes">
      <CaseList {hearing} {width} />
      <Splitter pane="the list of citances" bind:width min={170} max={360} />
      <div class="case pane-stack">
        <KindBar {hearing} />
        {#if hearing.current && hearing.verdict}
          <CitanceCard item={hearing.current} />
          <SentenceGrid {hearing} verdict={hearing.verdict} />
          <RulingBar {hearing} item={hearing.current} verdict={hearing.verdict} />
        {:else}
          <Empty title="No citance is of this kind any more">Choose another kind above.</Empty>
        {/if}
      </div>
    </div>
    <AgreementStrip {hearing} />
  </div>
{/if}

<style>
  .case {
    flex: 1;
    min-width: 0;
  }
</style>
