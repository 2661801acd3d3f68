<script lang="ts">
  import type { GoldRow } from '../../app/api/team.ts';
  import { basesText } from '../../app/reports/bases-text.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import DoubtfulNames from '../shared/DoubtfulNames.svelte';
  import { exportTo } from '../shared/export-to.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import PapersText from '../shared/PapersText.svelte';
  import { notifyWritten } from '../shared/project-files.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';

  const { topics, forks, onclose }: { topics: GoldRow[]; forks: number; onclose: () => void } = $props();

  let pseudonyms = $state(false);
  let text = $state(true);
  let flip = $state.raw<string[]>([]);
  const choice = $derived({ format: 'release', labels: 'gold', pseudonyms, flip, text } as const);
  const preview = liveQuery(() => call('corpus.previewExport', choice));
  const total = (count: 'citances' | 'gold' | 'open' | 'stale'): number =>
    topics.reduce((sum, topic) => sum + topic[count], 0);
  const waiting = $derived(
    [
      total('open') > 0 && `${counted(total('open'), 'open citance')}, which will be listed and left out of the gold`,
      total('stale') > 0 && `${counted(total('stale'), 'ruling')} whose inputs changed`,
      forks > 0 && `${counted(forks, 'item')} to be settled`,
    ].filter(Boolean),
  );

  async function release(): Promise<void> {
    const [out] = await call('shell.choose', { what: 'folder', title: 'Choose an empty folder for the release' });
    if (!out) return;
    const asked = choice;
    onclose();
    const report = await exportTo('Writing the release', out, asked);
    if (report)
      notifyWritten(`Released ${counted(report.files.length, 'file')} in ${fileNameOf(out.chosenPath)}.`, out, report);
  }
</script>

<Dialog title="Release" width={520} {onclose}>
  <div class="stack">
    <p>
      The bundle holds the gold for {total('gold')} of {counted(total('citances'), 'citance')}, each annotator's own
      answers, a data set, the guidelines, checksums, and a data sheet with counts, agreement and which answers were
      model-assisted. {basesText(preview.value?.bases ?? {})}
    </p>
    {#if waiting.length > 0}<p class="callout warning">Still waiting: {waiting.join('; ')}.</p>{/if}
    <label class="row">
      <input type="checkbox" bind:checked={pseudonyms} />Replace the annotators' names with pseudonyms
    </label>
    <PapersText bind:text unlicensed={preview.value?.unlicensed ?? []} />
    <DoubtfulNames places={preview.value?.doubtful ?? []} bind:flip />
  </div>
  {#snippet actions()}<button class="button primary" disabled={!preview.value} onclick={release}>
      Choose a folder…
    </button>{/snippet}
</Dialog>
