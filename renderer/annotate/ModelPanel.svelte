<script lang="ts">
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import ModelVersions from './ModelVersions.svelte';

  const { onswitch }: { onswitch: () => void } = $props();

  /** The panel can wait, and the next citance's proposal should not wait for it. */
  const REFRESH_AFTER_MS = 150;

  const models = liveQuery(
    () => call('models.state', {}),
    ({ type }) => type === 'models' || type === 'retraining' || type === 'changed',
    REFRESH_AFTER_MS,
  );
  const active = $derived(models.value?.versions.find(({ id }) => id === models.value?.active));
  const setAside = $derived(models.value?.versions[0]?.worseAt && models.value.versions[0] !== active);
  let choosing = $state(false);
  let comparing = $state(false);
  const loadTallies = () => import('./ModelTallies.svelte');
  const retrain = (): unknown => call('models.retrain', {});
  const cancel = (): unknown => call('models.cancel', {});

  offerCommands(() => [
    models.value?.retraining
      ? { id: 'retrain.cancel', title: 'Cancel the retraining', group: 'Model', run: cancel }
      : { id: 'retrain', title: 'Retrain now', group: 'Model', run: retrain },
    {
      id: 'models.tallies',
      title: 'Compare your model with the starter',
      group: 'Model',
      run: () => (comparing = true),
    },
    { id: 'models', title: 'Model versions, and what they learnt', group: 'Model', run: () => (choosing = true) },
  ]);
</script>

{#if models.value}
  {const { retraining, pending, lately, failure, held, methods, standingIn } = $derived(models.value)}
  <section aria-label="Model">
    <h2 class="eyebrow">Model</h2>
    <p title="Spans: {methods.context}. Facets: {methods.facets}.">
      {methods.context}
      {#if standingIn}<span class="tag warning">Stand-in</span>{/if}
    </p>
    <p role="status">
      {active?.answers ? `Learnt from ${counted(active.answers, 'answer')}` : (active?.label ?? 'No model')}
    </p>
    {#if lately.compared.of > 0}
      {const { yours, starter, of, withinNoise } = $derived(lately.compared)}
      <button
        class="tally soft"
        title="How often the five candidates held your sentence. Click for the plot."
        onclick={() => (comparing = true)}
      >
        Yours {yours}, starter {starter}, of the last {of}{withinNoise && yours !== starter ? ': within noise' : ''}
      </button>
    {:else if lately.of > 0}
      <p
        class="soft"
        title="How often the five candidates held your sentence, lately. Nothing is compared on a paper that the starter learnt from."
      >
        Top five held {lately.hits} of {lately.of}
      </p>
    {/if}
    {#each models.value.questions.filter(({ proposes }) => proposes) as { label, of, right, commonest }, index (index)}
      <p
        class="soft"
        title="On {counted(
          of,
          'later answer',
        )} of yours it was right {right} times, and the commonest value {commonest} times."
      >
        {label}: right {right} of {of}
      </p>
    {/each}
    {#if failure}<p class="callout danger">{failure}</p>{/if}
    {#if retraining}<p class="soft">Retraining…</p>
    {:else if held}<p class="soft">Kept until you retrain</p>
    {:else if setAside}<p class="soft">The newest version did worse, and is not in use</p>
    {:else if pending > 0}<p class="soft">{counted(pending, 'answer')} to learn</p>{/if}
    <div class="row">
      <button class="button" onclick={retraining ? cancel : retrain}>{retraining ? 'Cancel' : 'Retrain'}</button>
      <button class="button" onclick={() => (choosing = true)}>Versions</button>
    </div>
  </section>
  {#if choosing}<ModelVersions models={models.value} {onswitch} onclose={() => (choosing = false)} />{/if}
  {#if comparing}
    {#await loadTallies() then { default: ModelTallies }}<ModelTallies onclose={() => (comparing = false)} />{/await}
  {/if}
{/if}

<style>
  section {
    padding: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
  }
  h2 {
    margin-bottom: 2px;
  }
  .row {
    gap: 6px;
    margin-top: var(--space-2);
  }
  .tally {
    text-decoration: underline dotted;
    text-underline-offset: 2px;
  }
  .tally:hover {
    text-decoration-style: solid;
  }
  .row button {
    flex: 1;
    height: 24px;
    padding: 0;
  }
</style>
