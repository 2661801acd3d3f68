<script lang="ts">
  import { DISAGREEMENT_LABELS } from '../../app/model/disagreement.ts';
  import { notify } from '../shared/activity.svelte.ts';
  import { runCommand } from '../shared/commands.svelte.ts';
  import ValueFilter from '../shared/ValueFilter.svelte';
  import type { Hearing } from './hearing.svelte.ts';

  const { hearing }: { hearing: Hearing } = $props();
  const kinds = $derived(Map.groupBy(hearing.cases, ({ kind }) => kind));
  const waiting = $derived(kinds.get('unanimous')?.filter(({ rulings }) => rulings.length === 0).length ?? 0);
  let misses = $state(0);

  function showValue(value: Hearing['value']): void {
    if (hearing.showValue(value)) return;
    misses++;
    notify('Nobody chose that value in this topic.');
  }
</script>

<header class="bar">
  <div class="row grow" role="group" aria-label="Kind of disagreement">
    <button class="button quiet" aria-pressed={hearing.filter === null} onclick={() => hearing.show(null)}>
      All <span class="numeric">{hearing.cases.length}</span>
    </button>
    {#each kinds as [kind, { length }] (kind)}
      <button class="button quiet" aria-pressed={hearing.filter === kind} onclick={() => hearing.show(kind)}>
        {DISAGREEMENT_LABELS[kind]} <span class="numeric">{length}</span>
      </button>
    {/each}
  </div>
  {#key misses}<ValueFilter chosen={hearing.value} onchoose={showValue} />{/key}
  <button class="button quiet" aria-pressed={hearing.namesHidden} onclick={() => runCommand('names')}>
    Hide names <kbd>v</kbd>
  </button>
  {#if waiting > 0}<button class="button" onclick={() => runCommand('unanimous')}>
      Accept {waiting} unanimous
    </button>{/if}
</header>

<style>
  .row {
    gap: 2px;
    overflow: auto hidden;
  }
  .row button {
    outline-offset: -2px;
  }
  .numeric {
    font-weight: 650;
  }
</style>
