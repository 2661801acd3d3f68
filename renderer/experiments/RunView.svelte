<!-- @component A kept run: its tables, its plots, and the ways out. `children` chooses among the runs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ANNOTATORS, GOLD_SPANS } from '../../app/model/experiment.ts';
  import type { Choice, Stage } from '../../app/model/recipe.ts';
  import { experimentTables, setUpText, type Cell } from '../../app/reports/result-tables.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { announceChoice, roleOf } from '../shared/proposing.ts';
  import Tabs from '../shared/Tabs.svelte';
  import WeightBars from '../shared/WeightBars.svelte';
  import Confusions from './Confusions.svelte';
  import CurvePlot from './CurvePlot.svelte';
  import { correctionCurves, cutOffCurve, learningCurve } from './curves.ts';
  import ExportRun from './ExportRun.svelte';
  import InputRemarks from './InputRemarks.svelte';
  import RowChoice from './RowChoice.svelte';
  import ScoreTable from './ScoreTable.svelte';
  import WonAndLost from './WonAndLost.svelte';

  const { id, children }: { id: string; children: Snippet } = $props();

  const VIEWS = [
    'Tables',
    'Learning curve',
    'Corrections',
    'Cut-off curve',
    'Feature weights',
    'Confusions',
    'Won and lost',
  ] as const;
  let view = $state<(typeof VIEWS)[number]>('Tables');
  let dialog = $state<'export' | 'remove' | null>(null);
  const onclose = (): void => void (dialog = null);

  const run = liveQuery(() => call('experiments.kept', { id }));
  const methods = liveQuery(
    () => call('methods.overview', {}),
    ({ type }) => type === 'models',
  );
  const tables = $derived(run.value ? experimentTables(run.value.result) : []);

  async function use(stage: Stage, choice: Choice, name: string): Promise<void> {
    await call('experiments.use', { recipe: { [stage]: choice } });
    await announceChoice(stage, name);
  }
</script>

{#snippet useButton(stage: 'context' | 'facets', cell: Cell)}
  {const rows = $derived(run.value!.result[stage === 'context' ? 'spans' : 'facets'])}
  {const row = $derived(rows.find(({ name }) => name === cell))}
  {const choice = $derived(row?.recipe?.[stage])}
  {const role = $derived(choice && methods.value && roleOf(methods.value, stage, choice))}
  {#if role}
    <span class={['tag', { warning: role !== 'In use' }]}>{role}</span>
  {:else if row && choice}
    <button class="link" aria-label="Use {row.name} for proposals" onclick={() => use(stage, choice, row.name)}>
      Use
    </button>
  {/if}
{/snippet}
{#snippet useContext(cell: Cell)}{@render useButton('context', cell)}{/snippet}
{#snippet useFacets(cell: Cell)}{@render useButton('facets', cell)}{/snippet}

<div class="row">
  {@render children()}
  <span class="soft grow truncate">{run.value && setUpText(run.value.result)}</span>
  <button class="button quiet" onclick={() => (dialog = 'remove')}>Remove…</button>
  <button class="button" onclick={() => (dialog = 'export')}>Export…</button>
</div>
{#if run.error}
  <p class="callout danger">{run.error}</p>
{:else if run.value}
  {const { result, citances, outdated, notices, warnings } = $derived(run.value)}
  {#if outdated}<p class="callout warning">The project's answers have changed since this run.</p>{/if}
  <InputRemarks {notices} {warnings} />
  <Tabs label="Results" views={VIEWS} shown={view} onshow={(name) => (view = name)} />
  {#if view === 'Tables'}
    {#each tables as table (table.id)}
      <ScoreTable {table} action={table.id === 'spans' ? useContext : table.id === 'facets' ? useFacets : undefined} />
    {/each}
  {:else if view === 'Learning curve'}
    <CurvePlot curve={learningCurve(result)} />
  {:else if view === 'Corrections'}
    {#each correctionCurves(result) as curve (curve.title)}<CurvePlot {curve} />{/each}
  {:else if view === 'Cut-off curve'}
    <CurvePlot curve={cutOffCurve(result)} />
  {:else if view === 'Feature weights'}
    <RowChoice
      rows={result.spans.filter(({ weights }) => weights)}
      otherwise="Run listwise or supervised to see their weights."
    >
      {#snippet children({ weights = [] })}
        <p class="soft">On standardised features, as a mean over the folds.</p>
        <WeightBars {weights} />
      {/snippet}
    </RowChoice>
  {:else if view === 'Confusions'}
    <RowChoice
      rows={result.facets
        .filter(({ confusions }) => confusions)
        .toSorted((a, b) => Number(b.on === GOLD_SPANS) - Number(a.on === GOLD_SPANS))}
      otherwise="No answer in this run has a facet."
    >
      {#snippet children({ confusions = [] })}<Confusions {confusions} />{/snippet}
    </RowChoice>
  {:else}
    <WonAndLost {citances} names={result.spans.filter(({ name }) => name !== ANNOTATORS).map(({ name }) => name)} />
  {/if}

  {#if dialog === 'export'}
    <ExportRun {id} {tables} command={result.command} {onclose} />
  {:else if dialog === 'remove'}
    <Dialog title="Remove this run?" {onclose}>
      <p>Its tables and plots leave the project. No answer changes.</p>
      {#snippet actions()}
        <button class="button primary" onclick={() => call('experiments.remove', { id })}>Remove</button>
      {/snippet}
    </Dialog>
  {/if}
{/if}
