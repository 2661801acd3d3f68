<script lang="ts">
  import type { Choice, MethodInfo } from '../../app/model/recipe.ts';
  import { notify } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import ParamsForm from '../shared/ParamsForm.svelte';
  import WeightBars from '../shared/WeightBars.svelte';
  import { counted } from '../shared/wording.ts';

  /** `inUse` holds its parameters if it drives the proposals. */
  const { method, inUse }: { method: MethodInfo; inUse: Choice['params'] | null } = $props();

  let edited = $state<Choice['params']>();
  const params = $derived(edited ?? inUse ?? {});
  const learnt = liveQuery(
    () => call('methods.weights', { stage: method.stage, id: method.id }),
    ({ type }) => type === 'models',
  );
  const training = $derived.by(() => {
    if (!method.trainable) return 'It needs no training.';
    return method.starter
      ? 'It starts from bundled weights, and learns from your answers.'
      : 'It trains on your answers.';
  });

  async function use(): Promise<void> {
    await call('methods.use', { stage: method.stage, choice: { method: method.id, params } });
    edited = undefined;
    notify(`Proposals now come from ${method.id}.`);
  }
</script>

<section class="card stack" aria-label={method.label}>
  <header class="row">
    <h2 class="grow">{method.label}</h2>
    {#if method.isDefault}<span class="tag">Default</span>{/if}
    <button class="button primary" disabled={!!inUse && !edited} onclick={use}>
      {inUse ? (edited ? 'Apply' : 'In use') : 'Use for proposals'}
    </button>
  </header>
  <p>{method.description} {training}</p>
  <p class="soft">Source: {method.source}</p>
  <h3 class="eyebrow">Parameters</h3>
  <ParamsForm schema={method.params} values={params} onchange={(values) => (edited = values)} />
  {#if learnt.value}
    {const { answers, weights } = $derived(learnt.value)}
    <h3 class="eyebrow">{answers > 0 ? `Weights, after ${counted(answers, 'answer')}` : 'Bundled weights'}</h3>
    <WeightBars {weights} />
  {/if}
</section>

<style>
  h3 {
    margin-top: var(--space-2);
  }
</style>
