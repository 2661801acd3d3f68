<script lang="ts">
  import type { ApiEvent } from '../../app/api/events.ts';
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import Page from '../shared/Page.svelte';
  import { STAGE_TITLES } from '../shared/stages.ts';
  import Tabs from '../shared/Tabs.svelte';
  import KeptRuns from './KeptRuns.svelte';
  import Neighbours from './Neighbours.svelte';
  import ResourceCard from './ResourceCard.svelte';
  import StageMethods from './StageMethods.svelte';

  const WORDS = 'Vectors and lexicon';
  const RUNS = 'Runs from elsewhere';
  const VIEWS = [STAGE_TITLES.context, STAGE_TITLES.facets, WORDS, RUNS];
  let view = $state(STAGE_TITLES.context);

  const aboutModels = ({ type }: ApiEvent): boolean => type === 'models';
  const overview = liveQuery(() => call('methods.overview', {}), aboutModels);
  const vectors = $derived(overview.value?.vectors);
  const lexicon = $derived(overview.value?.lexicon);

  offerCommands(() =>
    VIEWS.map((name, index) => ({
      id: `methods.${name}`,
      title: `Show ${name.toLowerCase()}`,
      group: 'Methods',
      keys: [String(index + 1)],
      run: () => (view = name),
    })),
  );
</script>

{#if overview.error}
  <Empty title="The methods could not be read">{overview.error}</Empty>
{:else if overview.value}
  {const { caveat } = $derived(overview.value)}
  <Page title="Methods" lead="Choose what makes the proposals. Your corrections retrain whichever method can learn.">
    <Tabs label="Methods" views={VIEWS} shown={view} onshow={(name) => (view = name)} />
    {#if caveat}<p class="callout warning">{caveat}</p>{/if}
    {#if view === WORDS}
      <div class="resources">
        <ResourceCard resource="vectors" path={vectors} />
        <ResourceCard resource="lexicon" path={lexicon} />
      </div>
      {#key `${vectors} ${lexicon}`}<Neighbours ownVectors={!!vectors} />{/key}
    {:else if view === RUNS}
      <KeptRuns />
    {:else}
      {const stage = $derived(view === STAGE_TITLES.context ? 'context' : 'facets')}
      {#key stage}
        <StageMethods overview={overview.value} {stage} />
      {/key}
    {/if}
  </Page>
{/if}

<style>
  .resources {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-4);
  }
</style>
