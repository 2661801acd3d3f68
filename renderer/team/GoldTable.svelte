<script lang="ts">
  import type { GoldRow } from '../../app/api/team.ts';
  import Empty from '../shared/Empty.svelte';
  import { go } from '../shared/session.svelte.ts';
  import Panel from '../shared/Panel.svelte';

  const { topics }: { topics: GoldRow[] } = $props();

  const BATCH = 50;
  let drawn = $state(BATCH);
  const waiting = ({ open, stale }: GoldRow): number => open + stale;
  const answered = $derived(topics.filter(({ gold, open }) => gold + open > 0).sort((a, b) => waiting(b) - waiting(a)));
</script>

{#if answered.length === 0}
  <Empty title="There is no gold yet">Answer some citances, or bring back the work of your annotators.</Empty>
{:else}
  <Panel title="Gold by topic">
    <table class="table">
      <thead>
        <tr>
          <th>Topic</th>
          <th class="progress">Gold</th>
          {#each ['Open', 'Inputs changed', 'Unanswered'] as title (title)}<th class="numeric">{title}</th>{/each}
          <th class="numeric"><span class="visually-hidden">Action</span></th>
        </tr>
      </thead>
      <tbody>
        {#each answered.slice(0, drawn) as { topic, title, citances, gold, open, stale } (topic)}
          <tr>
            <th scope="row" class="truncate">{topic} <span class="soft">{title}</span></th>
            <td>
              <span class="row numeric">
                <progress value={gold} max={citances} aria-label="Gold in {topic}"></progress>{gold} of {citances}
              </span>
            </td>
            <td class="numeric">{open}</td>
            <td class="numeric"><span class={{ tag: stale > 0, warning: true }}>{stale}</span></td>
            <td class="numeric">{citances - gold - open}</td>
            <td class="numeric">
              <button
                class="button"
                aria-label="Adjudicate {topic}"
                onclick={() => go({ screen: 'adjudicate', topic })}
              >
                Adjudicate
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#snippet footer()}
      <div class="row">
        <p class="soft grow">A citance is gold once it has a ruling, or while no two answers to it differ.</p>
        {#if answered.length > drawn}<button class="button" onclick={() => (drawn += BATCH)}>Show more</button>{/if}
      </div>
    {/snippet}
  </Panel>
{/if}

<style>
  table {
    table-layout: fixed;
  }
  thead .numeric {
    width: 118px;
  }
  .progress {
    width: 210px;
  }
  progress {
    width: 110px;
  }
  th .soft {
    font-weight: 400;
  }
</style>
