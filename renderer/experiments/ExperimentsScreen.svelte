<script lang="ts">
  import { untrack } from 'svelte';
  import type { ChosenPath } from '../../app/api/request.ts';
  import type { InputOf, ReplyOf } from '../../app/api/table.ts';
  import { designSchema, type Design } from '../../app/model/experiment.ts';
  import { runJob } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import Page from '../shared/Page.svelte';
  import { recalled, remember, type Place } from '../shared/session.svelte.ts';
  import { dateAndTime, fileNameOf } from '../shared/wording.ts';
  import DesignDialog from './DesignDialog.svelte';
  import RunView from './RunView.svelte';
  import ScoresDialog from './ScoresDialog.svelte';

  const { place }: { place: Place } = $props();

  const DESIGN = 'experiment design';
  const FOLDERS = 'experiment folders';

  const overview = liveQuery(
    () => call('experiments.overview', {}),
    ({ type }) => type === 'models' || type === 'runs',
  );
  let chosen = $state<string>();
  let designing = $state(false);
  let scored = $state.raw<ReplyOf<'experiments.score'> & { name: string }>();
  const runs = $derived(overview.value?.runs ?? []);
  const shown = $derived(runs.find(({ id }) => id === chosen) ?? runs[0]);

  function lastDesign(): Design {
    const { context, facets } = overview.value!.active;
    const methods = [...new Set(['bm25', context.method, facets.method])];
    return designSchema.parse(recalled<Design>(DESIGN) ?? { methods });
  }

  async function run(input: InputOf<'experiments.run'>): Promise<void> {
    designing = false;
    remember(DESIGN, input.design);
    remember(FOLDERS, { test: input.test, runs: input.runs });
    chosen = (await runJob('Running the experiment', 'experiments.run', input))?.id ?? chosen;
  }

  async function score(): Promise<void> {
    const [system] = await call('shell.choose', { what: 'folder', title: 'Choose the folder of a run to score' });
    if (system) await scoreRun(system);
  }

  const dropped = $derived(place.files?.[0]);
  $effect(() => {
    const system = dropped;
    if (system) untrack(() => void scoreRun(system));
  });

  async function scoreRun(system: ChosenPath): Promise<void> {
    const reply = await runJob('Scoring the run', 'experiments.score', { system });
    scored = reply && { ...reply, name: fileNameOf(system.chosenPath) };
  }

  const design = (): void => void (designing = true);
  offerCommands(() => [
    { id: 'experiments.new', title: 'New experiment…', group: 'Experiments', keys: ['n'], run: design },
    { id: 'experiments.score', title: "Score someone's run…", group: 'Experiments', run: score },
  ]);
</script>

{#if overview.error}
  <Empty title="The experiments could not be read">{overview.error}</Empty>
{:else if overview.value}
  <Page
    title="Experiments"
    lead="Compare methods on this project's answers. No model is scored on a paper that it saw."
  >
    {#snippet actions()}
      <button class="button" onclick={score}>Score someone's run…</button>
      <button class="button primary" onclick={design}>New experiment… <kbd>n</kbd></button>
    {/snippet}
    {#if shown}
      {#key shown.id}
        <RunView id={shown.id}>
          <select aria-label="Run" value={shown.id} onchange={(event) => (chosen = event.currentTarget.value)}>
            {#each runs as { id, title, at } (id)}<option value={id}>{dateAndTime(at)} · {title}</option>{/each}
          </select>
        </RunView>
      {/key}
    {:else}
      <div class="card">
        <Empty title="No experiment yet">
          Pick methods and press Run for a table with intervals, and the command that repeats it. It needs answers on at
          least two topics.
        </Empty>
      </div>
    {/if}
  </Page>
  {#if designing}
    <DesignDialog
      methods={overview.value.methods}
      initial={{ design: lastDesign(), test: [], runs: [], ...recalled<object>(FOLDERS) }}
      onrun={run}
      onclose={() => (designing = false)}
    />
  {:else if scored}
    <ScoresDialog {...scored} onclose={() => (scored = undefined)} />
  {/if}
{/if}

<style>
  select {
    max-width: 440px;
    text-overflow: ellipsis;
  }
</style>
