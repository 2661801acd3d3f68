<!-- @component Someone's run, scored against the project's answers. -->
<script lang="ts">
  import type { Remarks } from '../../app/api/experiments.ts';
  import type { RunScores } from '../../app/model/scores.ts';
  import { scoreTables } from '../../app/reports/result-tables.ts';
  import Dialog from '../shared/Dialog.svelte';
  import InputRemarks from './InputRemarks.svelte';
  import ScoreTable from './ScoreTable.svelte';

  const { name, scores, onclose, ...remarks }: Remarks & { name: string; scores: RunScores; onclose: () => void } =
    $props();
</script>

<Dialog title="Scores of {name}" width={860} {onclose}>
  <div class="stack">
    <InputRemarks {...remarks} />
    {#each scoreTables(scores) as table (table.id)}<ScoreTable {table} />{/each}
  </div>
</Dialog>
