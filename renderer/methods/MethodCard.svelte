<script lang="ts">
  import type { Choice, MethodInfo } from '../../app/model/recipe.ts';
  import { call } from '../shared/api.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import ParamsForm from '../shared/ParamsForm.svelte';
  import { announceChoice, type Role } from '../shared/proposing.ts';
  import WeightBars from '../shared/WeightBars.svelte';
  import { counted } from '../shared/wording.ts';

  interface Props {
    method: MethodInfo;
    role: Role | null;
    /** The parameters that it had when it was last chosen. */
    stored: Choice['params'];
    /** Changes to those that are not applied yet. */
    edited: Choice['params'] | undefined;
  }
  let { method, role, stored, edited = $bindable() }: Props = $props();

  let valid = $state(true);
  const params = $derived(edited ?? stored);
  const chosen = $derived(role !== null && role !== 'Standing in');
  const settled = $derived(chosen && !edited && valid);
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
    await announceChoice(method.stage, method.id);
  }
</script>

<section class="card stack" aria-label={method.label}>
  <header class="row">
    <h2 class="grow">{method.label}</h2>
    {#if method.isDefault}<span class="tag">Default</span>{/if}
    <button class="button primary" disabled={settled || !valid} onclick={use}>
      {settled ? role : chosen ? 'Apply' : 'Use for proposals'}
    </button>
  </header>
  <p>{method.description} {training}</p>
  <p class="soft">Source: {method.source}</p>
  <h3 class="eyebrow">Parameters</h3>
  <ParamsForm
    schema={method.params}
    values={params}
    onvalidity={(all) => (valid = all)}
    onchange={(values) => (edited = values)}
  />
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
