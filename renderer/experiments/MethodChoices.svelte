<script lang="ts">
  import { STAGES, type MethodInfo } from '../../app/model/recipe.ts';
  import { STAGE_TITLES } from '../shared/stages.ts';

  let { methods, chosen = $bindable() }: { methods: MethodInfo[]; chosen: string[] } = $props();

  const toggle = (id: string, on: boolean): string[] =>
    (chosen = on ? [...chosen, id] : chosen.filter((other) => other !== id));
</script>

<div class="stages">
  {#each STAGES as stage (stage)}
    <fieldset class={stage}>
      <legend class="eyebrow">{STAGE_TITLES[stage]}</legend>
      {#each methods.filter((method) => method.stage === stage) as { id, description } (id)}
        <label class="row" title={description}>
          <input type="checkbox" bind:checked={() => chosen.includes(id), (on) => toggle(id, on)} />{id}
        </label>
      {/each}
    </fieldset>
  {/each}
</div>

<style>
  .stages {
    display: grid;
    grid-template-columns: 2fr 1fr 1fr;
    gap: var(--space-4);
  }
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  .context {
    columns: 2;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }
  label {
    padding: 2px 0;
    break-inside: avoid;
  }
</style>
