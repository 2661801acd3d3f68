<script lang="ts">
  import { agreementTables, intervalNote, warningsIn } from '../../app/reports/agreement-tables.ts';
  import { runJob } from '../shared/activity.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { session } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import FigureTable from './FigureTable.svelte';

  // The job's entry in the corner is state too, which this query must not come to depend on.
  const report = liveQuery(() =>
    Promise.resolve().then(async () => (await runJob('Measuring agreement', 'team.agreement', {})) ?? null),
  );
</script>

{#if report.value === null}
  <Empty title="Agreement was not measured">
    {#snippet actions()}<button class="button primary" onclick={report.refresh}>Measure it</button>{/snippet}
  </Empty>
{:else if report.value?.items.length === 0}
  <Empty title="There are no answers to compare">
    Hand out the same topics to two annotators or more, and bring their work back.
  </Empty>
{:else if report.value}
  {const { items, overall } = $derived(report.value)}
  {const tables = $derived(agreementTables(report.value, session.settings.scheme))}
  {#each warningsIn(report.value) as warning (warning)}<p class="callout warning">{warning}</p>{/each}
  <p class="soft">
    {counted(overall.pairs, 'pair')} of answers compared. Every figure opens the citances behind it.
    {intervalNote(report.value)}
  </p>
  <div class="pair">
    <FigureTable table={tables.overall} {items} />
    <FigureTable table={tables.citances} {items} />
  </div>
  {#each [tables.questions, tables.values, tables.labels, tables.byPair, tables.byMode, tables.sway, tables.byTopic] as table (table.title)}
    <FigureTable {table} {items} />
  {/each}
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-4);
  }
</style>
