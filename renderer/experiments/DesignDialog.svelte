<!-- @component Asks what an experiment should try, and on which split. -->
<script lang="ts">
  import type { InputOf } from '../../app/api/table.ts';
  import type { Design } from '../../app/model/experiment.ts';
  import { STAGES, type MethodInfo } from '../../app/model/recipe.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import FolderList from './FolderList.svelte';
  import MethodChoices from './MethodChoices.svelte';

  interface Props {
    methods: MethodInfo[];
    initial: Omit<InputOf<'experiments.run'>, 'design'> & { design: Design };
    onrun: (input: InputOf<'experiments.run'>) => void;
    onclose: () => void;
  }
  const { methods, initial, onrun, onclose }: Props = $props();

  const wordsOf = (text: string, separator = /[\s,]+/): string[] => text.split(separator).filter(Boolean);
  const fieldsOf = ({ settings, holdOut, seeds, ...rest }: Design) => ({
    ...rest,
    settings: settings.join(' '),
    holdOut: holdOut.join(', '),
    seeds: seeds.join(', '),
    split: initial.test.length > 0 ? 'folder' : holdOut.length > 0 ? 'held' : 'folds',
  });

  // svelte-ignore state_referenced_locally
  const form = $state(fieldsOf(initial.design));
  // svelte-ignore state_referenced_locally
  let { test, runs } = $state(initial);

  const settings = $derived(wordsOf(form.settings, /(?<!,\s*)\s+/));
  const variants = liveQuery(
    () => call('experiments.variants', { design: { methods: [...form.methods], settings } }),
    () => false,
  );
  const rows = $derived(STAGES.flatMap((stage) => variants.value?.[stage] ?? []));
  const summarizes = $derived(!!variants.value?.summary.length);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const { split, ...design } = form;
    const holdOut = split === 'held' ? wordsOf(form.holdOut, /\s*,\s*/) : [];
    const seeds = wordsOf(form.seeds).map(Number);
    onrun({ design: { ...design, settings, holdOut, seeds }, test: split === 'folder' ? test : [], runs });
  }
</script>

<Dialog title="New experiment" width={860} {onclose}>
  <form id="design" class="stack" {onsubmit}>
    <MethodChoices {methods} bind:chosen={form.methods} />
    <label class="field">
      <span>Parameters and sweeps</span>
      <input bind:value={form.settings} placeholder="Such as bm25.k1=0.9,1.2,1.5 top=3" spellcheck="false" />
    </label>
    <div class="row fields">
      <label class="field">
        <span>Split</span>
        <select bind:value={form.split}>
          <option value="folds">Folds by cited paper</option>
          <option value="held">Hold topics out</option>
          <option value="folder">Test on another corpus</option>
        </select>
      </label>
      {#if form.split === 'folds'}
        <label class="field short">
          <span>Folds</span><input type="number" min="2" required bind:value={form.folds} />
        </label>
      {:else if form.split === 'held'}
        <label class="field grow">
          <span>Test topics</span><input required placeholder="Their ids, with commas" bind:value={form.holdOut} />
        </label>
      {:else}
        <FolderList label="Test corpus" bind:folders={test} />
      {/if}
      <label class="field short">
        <span>Seeds</span>
        <input
          required
          pattern="\s*\d+([\s,]+\d+)*\s*"
          title="Whole numbers, such as 1, 2, 3"
          bind:value={form.seeds}
        />
      </label>
      {#if summarizes}
        <label class="field short">
          <span>Words</span><input type="number" min="1" required bind:value={form.words} />
        </label>
      {/if}
      <FolderList label="Other people's runs" bind:folders={runs} />
    </div>
    <div class="row fields">
      <label class="row"><input type="checkbox" bind:checked={form.replay} />Replay each paper's earlier answers</label>
      <label class="row"><input type="checkbox" bind:checked={form.curve} />Learning curve (slower)</label>
      <label class="row">
        <input type="checkbox" bind:checked={form.corrections} />Corrections, on the next paper (slower)
      </label>
    </div>
    {#if variants.error}<p class="callout danger" role="alert">{variants.error}</p>{/if}
  </form>
  {#snippet actions()}
    <span class="soft grow truncate" title={rows.join('; ')}>{counted(rows.length, 'variant')}: {rows.join('; ')}</span>
    <button
      class="button primary"
      form="design"
      disabled={!!variants.error || (form.split === 'folder' && test.length === 0)}
    >
      Run
    </button>
  {/snippet}
</Dialog>

<style>
  .fields {
    flex-wrap: wrap;
    gap: var(--space-4);
  }
  .short {
    width: 84px;
  }
</style>
