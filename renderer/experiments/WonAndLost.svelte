<!-- @component The citances for which only one of two methods found a gold sentence. -->
<script lang="ts">
  import type { ScoredCitance } from '../../app/model/experiment.ts';
  import Empty from '../shared/Empty.svelte';
  import { go } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import { widestPair } from './widest-pair.ts';

  const { citances, names }: { citances: ScoredCitance[]; names: string[] } = $props();

  const BATCH = 30;
  let drawn = $state(BATCH);
  // svelte-ignore state_referenced_locally
  const pair = $state(widestPair(names, citances));
  const onlyBy = (side: number): ScoredCitance[] =>
    citances.filter(
      ({ foundBy }) => foundBy.includes(names[pair[side]!]!) && !foundBy.includes(names[pair[1 - side]!]!),
    );
</script>

{#if names.length < 2}
  <div class="card">
    <Empty title="Nothing to compare">Run two methods for cited sentences to see where they differ.</Empty>
  </div>
{:else}
  <div class="sides">
    {#each ['Won', 'Lost'] as title, side (title)}
      {const only = $derived(onlyBy(side))}
      <section class="card stack" aria-label={title}>
        <label class="row">
          <b>{counted(only.length, 'citance')} found only by</b>
          <select bind:value={pair[side]}>
            {#each names as name, value (name)}<option {value}>{name}</option>{/each}
          </select>
        </label>
        <ul>
          {#each only.slice(0, drawn) as { topic, citance, text } (`${topic} ${citance}`)}
            <li>
              <button
                class="list-row"
                title="Open it in Annotate"
                onclick={() => go({ screen: 'annotate', topic, citance })}
              >
                <span class="soft">{topic}</span>
                <span class="reading small clamped">{text}</span>
              </button>
            </li>
          {/each}
        </ul>
        {#if only.length > drawn}<button class="button" onclick={() => (drawn += BATCH)}>Show more</button>{/if}
      </section>
    {/each}
  </div>
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-4);
  }
  b {
    font-weight: 600;
  }
</style>
