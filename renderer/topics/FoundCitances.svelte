<!-- @component The citances, answers and notes of the whole project that have the words typed. -->
<script lang="ts">
  import { searcher, wordsWanted } from '../../app/model/searchable.ts';
  import { mergeSpans } from '../../app/model/spans.ts';
  import type { FoundCitance } from '../../app/api/annotate.ts';
  import { go } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';

  const { words, found, total }: { words: string; found: FoundCitance[]; total: number } = $props();

  /** So many characters stand before the first word found, so that it is within the lines shown. */
  const LEAD = 80;

  function parts(text: string): { text: string; hit: boolean }[] {
    const hits = mergeSpans(wordsWanted(words).flatMap(searcher(text)));
    const first = hits[0]?.start ?? 0;
    const from = first > 2 * LEAD ? text.lastIndexOf(' ', first - LEAD) + 1 : 0;
    const edges = [from, ...hits.flatMap(({ start, end }) => [start, end])];
    const cut = edges.map((edge, at) => ({ text: text.slice(edge, edges[at + 1]), hit: at % 2 === 1 }));
    return from > 0 ? [{ text: '… ', hit: false }, ...cut] : cut;
  }
</script>

<!-- prettier-ignore -->
{#snippet marked(whole: string)}{#each parts(whole) as { text, hit }, at (at)}{#if hit}<mark>{text}</mark>{:else}{text}{/if}{/each}{/snippet}

<section aria-label="Citances found">
  <h2 class="eyebrow" aria-live="polite">
    {total > found.length ? `The first ${found.length} of ` : ''}{counted(total, 'citance')}
  </h2>
  <ul class="card">
    {#each found as { topic, citance, number, citing, text, places } (`${topic} ${citance}`)}
      <li>
        <button class="list-row" data-row onclick={() => go({ screen: 'annotate', topic, citance })}>
          <span class="about soft truncate">{topic} · citance {number} · {@render marked(citing)}</span>
          <span class="clamped reading small">{@render marked(text)}</span>
          {#each places as place, at (at)}
            <span class="clamped"><span class="soft">{place.label}:</span> {@render marked(place.text)}</span>
          {/each}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    margin-top: var(--space-2);
    padding: var(--space-1);
  }
  .about {
    display: block;
    font-size: var(--text-s);
  }
  li {
    --lines: 2;
  }
  mark {
    background: var(--found);
    color: var(--ink);
  }
</style>
