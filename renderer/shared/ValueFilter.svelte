<!-- @component Narrows a list to the citances that were given one value. Without questions it shows nothing. -->
<script lang="ts">
  import { session } from './session.svelte.ts';

  type Value = { question: string; value: string } | null;
  const { chosen, onchoose }: { chosen: Value; onchoose: (value: Value) => void } = $props();
  const { questions } = $derived(session.settings.scheme);

  function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    onchoose(JSON.parse(select.value) as Value);
    select.blur(); // The screen's keys do not work while it has the focus.
  }
</script>

{#if questions}
  <select aria-label="Show only one value" value={JSON.stringify(chosen)} {onchange}>
    <option value="null">Any value</option>
    {#each questions as { id: question, label, values } (question)}
      <optgroup {label}>
        {#each values as { id: value, label } (value)}<option value={JSON.stringify({ question, value })}>
            {label}
          </option>{/each}
      </optgroup>
    {/each}
  </select>
{/if}

<style>
  select {
    flex: none;
    height: 24px;
    margin: 2px 6px;
    padding-block: 0;
    font-size: var(--text-s);
  }
</style>
