<!-- @component Looks up a word's nearest neighbours, as in Table 6 of Cohan and Goharian. -->
<script lang="ts">
  import type { Neighbourhood } from '../../app/api/methods.ts';
  import { runJob } from '../shared/activity.svelte.ts';

  const { ownVectors }: { ownVectors: boolean } = $props();

  let word = $state('');
  let found = $state.raw<Neighbourhood>();
  const columns = $derived([
    { title: 'Bundled vectors', neighbours: found?.bundled },
    ...(ownVectors ? [{ title: 'Your vectors', neighbours: found?.inUse }] : []),
    { title: 'Retrofitted to the lexicon', neighbours: found?.retrofitted },
  ]);

  async function lookUp(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    found = await runJob('Looking it up', 'methods.neighbours', { word: word.trim() });
  }
</script>

<section class="card stack" aria-label="Nearest neighbours">
  <form class="row" onsubmit={lookUp}>
    <h2 class="grow">Nearest neighbours</h2>
    <input bind:value={word} aria-label="Word" placeholder="A word, such as parser" maxlength="200" required />
    <button class="button">Look up</button>
  </form>
  {#if found}
    <div class="columns">
      {#each columns as { title, neighbours } (title)}
        <div>
          <h3 class="eyebrow">{title}</h3>
          <ol aria-label={title}>
            {#each neighbours ?? [] as { word, cosine } (word)}
              <li class="row"><span class="soft numeric">{cosine.toFixed(2)}</span>{word}</li>
            {:else}
              <li class="soft">“{found.word}” has no vector here.</li>
            {/each}
          </ol>
        </div>
      {/each}
      <div>
        <h3 class="eyebrow">Synonyms in the lexicon</h3>
        <p class={{ soft: found.synonyms.length === 0 }}>{found.synonyms.join(', ') || 'None.'}</p>
      </div>
    </div>
  {:else}
    <p class="soft">See which words the vectors take to mean the same, with their cosines.</p>
  {/if}
</section>

<style>
  .columns {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-4);
  }
  h3 {
    margin-bottom: var(--space-1);
  }
</style>
