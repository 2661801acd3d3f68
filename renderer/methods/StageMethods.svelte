<!-- @component The methods of one stage, with the one that is looked at beside them. -->
<script lang="ts">
  import type { MethodsOverview } from '../../app/api/methods.ts';
  import type { Choice, Stage } from '../../app/model/recipe.ts';
  import { roleOf } from '../shared/proposing.ts';
  import { recalled, remember } from '../shared/session.svelte.ts';
  import MethodCard from './MethodCard.svelte';

  const { overview, stage }: { overview: MethodsOverview; stage: Stage } = $props();

  const EDITED = 'edited parameters';
  let edited = $state.raw(recalled<Record<string, Choice['params'] | undefined>>(EDITED) ?? {});
  let chosen = $state<string>();
  const methods = $derived(overview.methods.filter((method) => method.stage === stage));
  const shown = $derived(methods.find(({ id }) => id === (chosen ?? overview.recipe[stage].method))!);
</script>

<div class="columns">
  <ul aria-label="Methods of this stage">
    {#each methods as { id, label } (id)}
      {const role = $derived(roleOf(overview, stage, { method: id }))}
      <li>
        <button class="list-row row" aria-current={id === shown.id} title={label} onclick={() => (chosen = id)}>
          <code>{id}</code>
          <span class="soft grow truncate">{label}</span>
          {#if role}<span class={['tag', { warning: role !== 'In use' }]}>{role}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#key shown.id}<MethodCard
      method={shown}
      role={roleOf(overview, stage, { method: shown.id })}
      stored={overview.lastParams[shown.id] ?? {}}
      bind:edited={() => edited[shown.id], (params) => remember(EDITED, (edited = { ...edited, [shown.id]: params }))}
    />{/key}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 380px minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  code {
    width: 116px;
  }
</style>
