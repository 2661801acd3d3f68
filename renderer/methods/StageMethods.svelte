<!-- @component The methods of one stage, with the one that is looked at beside them. -->
<script lang="ts">
  import type { Choice, MethodInfo } from '../../app/model/recipe.ts';
  import MethodCard from './MethodCard.svelte';

  const { methods, inUse }: { methods: MethodInfo[]; inUse: Choice } = $props();

  let chosen = $state<string>();
  const shown = $derived(methods.find(({ id }) => id === (chosen ?? inUse.method))!);
</script>

<div class="columns">
  <ul aria-label="Methods of this stage">
    {#each methods as { id, label } (id)}
      <li>
        <button class="list-row row" aria-current={id === shown.id} title={label} onclick={() => (chosen = id)}>
          <code>{id}</code>
          <span class="soft grow truncate">{label}</span>
          {#if id === inUse.method}<span class="tag">In use</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#key shown.id}<MethodCard method={shown} inUse={shown.id === inUse.method ? inUse.params : null} />{/key}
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
