<!-- @component Differing versions, for a person to choose between. -->
<script lang="ts">
  import type { Fork } from '../../app/api/team.ts';
  import OutlineText from '../shared/agreement/OutlineText.svelte';
  import { call } from '../shared/api.svelte.ts';
  import { dateAndTime } from '../shared/wording.ts';
  import Panel from '../shared/Panel.svelte';

  const { forks }: { forks: Fork[] } = $props();

  const MOST_SHOWN = 30;
</script>

<Panel title="To be settled">
  <p class="soft">
    People differ on these, or they were changed in two places. Keep one version; the others stay in the history.
  </p>
  {#each forks.slice(0, MOST_SHOWN) as { kind, topic, title, text, versions } (versions[0]?.id)}
    <article class="stack">
      <div>
        <h3>{title}</h3>
        <p class="reading small">{text}</p>
      </div>
      <ul>
        {#each versions as version (version.id)}
          <li class="stack">
            <div class="row">
              <span class="grow">
                {#if kind === 'judgement'}<OutlineText outline={version.outline} />{:else}{[
                    version.effect,
                    version.author && `by ${version.author}`,
                  ]
                    .filter(Boolean)
                    .join(', ') || 'As imported'}{/if}
              </span>
              <span class="soft">{version.at ? dateAndTime(version.at) : ''}</span>
              <button class="button" onclick={() => call('team.settleFork', { topic, keep: version.id })}>
                Keep this
              </button>
            </div>
            <p class="reading small soft">{version.text}</p>
          </li>
        {/each}
      </ul>
    </article>
  {/each}
  {#if forks.length > MOST_SHOWN}<p class="soft">{forks.length - MOST_SHOWN} more follow as you settle these.</p>{/if}
</Panel>

<style>
  p:not(.reading) {
    padding: var(--space-1) var(--space-3) var(--space-3);
  }
  article {
    padding: var(--space-3);
    border-top: 1px solid var(--line);
  }
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
  li {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li p {
    white-space: pre-wrap;
  }
</style>
