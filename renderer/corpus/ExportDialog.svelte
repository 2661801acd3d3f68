<!-- @component Chooses a format and whose answers, and says beforehand what the files will not hold. -->
<script lang="ts">
  import type { ExportChoice, ExportFormat } from '../../app/api/corpus.ts';
  import { basesText } from '../../app/reports/bases-text.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import DoubtfulNames from '../shared/DoubtfulNames.svelte';
  import { exportTo } from '../shared/export-to.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import PapersText from '../shared/PapersText.svelte';
  import { notifyWritten } from '../shared/project-files.ts';
  import { recalled, remember } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';

  const { onclose }: { onclose: () => void } = $props();

  const FORMATS: Record<ExportFormat, [name: string, use: string]> = {
    csv: ['CSV', 'For the official scorer and for spreadsheets.'],
    corpus: ['Topic folders', 'Papers, answers and summaries, as in CL-SciSumm.'],
    jsonl: ['JSON Lines', 'For scripts. It holds the whole history.'],
    tac: ['TAC 2014', 'Plain texts, and answers as character offsets.'],
    dataset: ['Data set', 'For Hugging Face and pandas, with splits and a card.'],
    scifact: ['SciFact', 'Claims with their evidence.'],
    release: ['Release', 'Gold and all answers, documented for publishing.'],
  };
  const MOST_OPEN_SHOWN = 200;

  let format = $state(recalled<ExportFormat>('exportFormat') ?? 'csv');
  /** `answers`, `agreed`, `gold`, or `by` and a name. */
  let whose = $state('answers');
  let pseudonyms = $state(false);
  let flip = $state.raw<string[]>([]);
  let text = $state(true);
  let pdfs = $state(true);
  /** These have one place for the answer that stands. */
  const needsGold = $derived(format === 'dataset' || format === 'scifact');
  const shown = $derived(needsGold && whose === 'answers' ? 'gold' : whose);
  const choice: ExportChoice = $derived.by(() => {
    if (format === 'release') return { format, labels: 'gold', pseudonyms, flip, text };
    const form = { format, ...(format === 'dataset' && { text }), ...(format === 'jsonl' && { pdfs }) };
    if (shown === 'gold' || shown === 'agreed') return { ...form, labels: shown };
    return { ...form, labels: 'answers', annotator: shown === 'answers' ? undefined : shown.slice('by '.length) };
  });

  const annotators = liveQuery(() => call('project.annotators', {}));
  const preview = liveQuery(() => call('corpus.previewExport', choice));

  async function write(): Promise<void> {
    const asked = choice;
    const [folder] = await call('shell.choose', { what: 'folder', title: 'Export into' });
    if (!folder) return;
    remember('exportFormat', format);
    onclose();
    const report = await exportTo('Exporting', folder, asked);
    if (!report) return;
    notifyWritten(
      `Exported ${counted(report.answers, 'answer')} in ${counted(report.files.length, 'file')}.`,
      folder,
      report,
    );
  }
</script>

<Dialog title="Export" width={760} {onclose}>
  <form id="export" onsubmit={(event) => (event.preventDefault(), write())}>
    <fieldset>
      <legend>Format</legend>
      {#each Object.keys(FORMATS) as ExportFormat[] as id (id)}
        <label class={['format', { chosen: id === format }]}>
          <input type="radio" name="format" value={id} bind:group={format} />
          <span>{FORMATS[id][0]}</span>
          <span class="soft">{FORMATS[id][1]}</span>
        </label>
      {/each}
    </fieldset>
    <div class="stack">
      {#if format === 'release'}
        <label class="row"><input type="checkbox" bind:checked={pseudonyms} /> Replace the annotators' names</label>
      {:else}
        <label class="field">
          <span>Whose answers</span>
          <select bind:value={() => shown, (chosen) => (whose = chosen)}>
            {#if !needsGold}<option value="answers">Everyone's, as they gave them</option>{/if}
            <option value="agreed">Gold: rulings and unanimous answers</option>
            <option value="gold">Gold, with lone answers and flagged rulings</option>
            {#each annotators.value ?? [] as name (name)}<option value="by {name}">{name}</option>{/each}
          </select>
        </label>
      {/if}
      {#if format === 'dataset' || format === 'release'}<PapersText
          bind:text
          unlicensed={preview.value?.unlicensed ?? []}
        />
      {:else if format === 'jsonl'}<label class="row">
          <input type="checkbox" bind:checked={pdfs} /> Include the PDFs
        </label>{/if}
      {#if preview.error}
        <p class="callout danger">{preview.error}</p>
      {:else if preview.value}
        {const { topics, answers, leftOut, open, bases, doubtful } = $derived(preview.value)}
        <p class={['callout', { warning: answers === 0 }]} role="status">
          {counted(answers, choice.labels === 'answers' || format === 'dataset' ? 'answer' : 'gold answer')} in {counted(
            topics,
            'topic',
          )}.
          {basesText(bases)}
          {#if answers === 0 && open.every(({ reason }) => reason === 'unanswered')}A proposal is exported only once
            someone has confirmed it.{/if}
        </p>
        <DoubtfulNames places={doubtful} bind:flip />
        {#if open.length > 0}
          <details>
            <summary>{counted(open.length, 'citance is', 'citances are')} still open</summary>
            <ul class="soft">
              {#each open.slice(0, MOST_OPEN_SHOWN) as { topic, number, reason }, index (index)}
                <li>{topic}, citance {number}: {reason}</li>
              {/each}
              {#if open.length > MOST_OPEN_SHOWN}<li>and {open.length - MOST_OPEN_SHOWN} more</li>{/if}
            </ul>
          </details>
        {/if}
        {#if leftOut.length > 0}
          <div>
            <h3 class="eyebrow">Left out by this format</h3>
            <ul class="soft">
              {#each leftOut as omission (omission)}<li>{omission}</li>{/each}
            </ul>
          </div>
        {/if}
      {/if}
    </div>
  </form>
  {#snippet actions()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" form="export">Choose a folder…</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 8fr) minmax(0, 7fr);
    gap: var(--space-5);
  }
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 500;
  }
  .format {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: var(--space-2);
    padding: 5px var(--space-2);
    border-radius: var(--radius);
    font-weight: 500;
    cursor: pointer;
  }
  .format:hover {
    background: var(--hover);
  }
  .format.chosen {
    background: var(--accent-wash);
  }
  .format .soft {
    grid-column: 2;
    font-size: var(--text-s);
    font-weight: 400;
  }
  summary {
    cursor: pointer;
  }
  ul {
    margin-top: var(--space-1);
    padding-left: var(--space-4);
    overflow-wrap: anywhere;
    font-size: var(--text-s);
    list-style: disc;
  }
  li::first-letter {
    text-transform: uppercase;
  }
</style>
