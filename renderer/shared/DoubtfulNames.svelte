<!-- @component The places where a release cannot tell a name from an ordinary word, for a person to decide. -->
<script lang="ts">
  import type { DoubtfulPlace } from '../../app/model/doubtful-place.ts';

  let { places, flip = $bindable() }: { places: DoubtfulPlace[]; flip: string[] } = $props();

  const toggle = (id: string): string[] =>
    (flip = flip.includes(id) ? flip.filter((one) => one !== id) : [...flip, id]);
</script>

{#if places.length > 0}
  <div class="field" role="group" aria-label="Doubtful names">
    <span>These may be names or ordinary words. Those ticked are replaced.</span>
    <div class="places">
      {#each places as { id, before, word, after, replaced } (id)}
        <label class="row">
          <input type="checkbox" checked={replaced} onchange={() => toggle(id)} />
          <span class="grow soft">{before}<strong>{word}</strong>{after}</span>
        </label>
      {/each}
    </div>
  </div>
{/if}

<style>
  .places {
    max-height: 180px;
    overflow: auto;
  }
  strong {
    color: var(--ink);
  }
</style>
