<!-- @component A report of what was left out and what was repaired, file by file. -->
<script lang="ts">
  import type { Notice } from '../../app/model/refusal.ts';

  const { notices }: { notices: Notice[] } = $props();

  const MOST_SHOWN = 500;
  const refusedFirst = $derived(
    notices.toSorted((a, b) => Number(b.level === 'refused') - Number(a.level === 'refused')),
  );
  const files = $derived(Map.groupBy(refusedFirst.slice(0, MOST_SHOWN), ({ file }) => file));
</script>

<div class="stack">
  {#each files as [file, ofFile] (file)}
    <div>
      <h3>{file}</h3>
      <ul>
        {#each ofFile as { level, place, message }, index (index)}
          <li>
            {#if level === 'refused'}<span class="tag danger">Left out</span>{/if}
            {#if place}<span class="soft">{place}:</span>{/if}
            {message}
          </li>
        {/each}
      </ul>
    </div>
  {/each}
  {#if notices.length > MOST_SHOWN}
    <p class="soft">And {notices.length - MOST_SHOWN} more. The command line lists them all.</p>
  {/if}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: var(--text-s);
  }
  li {
    margin-top: 2px;
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
  }
</style>
