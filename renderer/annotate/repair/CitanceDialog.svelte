<!-- @component A citing paper with a tick for each sentence, to widen, narrow, split, add or reject a citance. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { citanceNumber, type Citance } from '../../../app/model/citance.ts';
  import { textOf } from '../../../app/model/paper.ts';
  import { notify } from '../../shared/activity.svelte.ts';
  import { call } from '../../shared/api.svelte.ts';
  import Dialog from '../../shared/Dialog.svelte';
  import { liveQuery } from '../../shared/live-query.svelte.ts';
  import type { Desk } from '../desk.svelte.ts';
  import RejectedCitances from './RejectedCitances.svelte';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();

  const { topic, citance } = untrack(() => ({ topic: desk.work.topic, citance: desk.work.current?.citance }));
  const works = liveQuery(() => call('repair.citingWorks', { topic }));
  let work = $derived(citance?.citing ?? works.value?.[0] ?? '');
  let filter = $state('');
  const citing = liveQuery(async () => {
    const [paper, context] = await Promise.all([
      call('repair.citingPaper', { topic, work }),
      citance?.citing === work ? call('annotate.context', { topic, citance: citance.id }) : null,
    ]);
    return { paper, extent: context?.sentences ?? [] };
  });
  const paper = $derived(citing.value?.paper);
  const extent = $derived(citing.value?.extent ?? []);
  let ticked = $derived(extent);
  const changed = $derived(ticked.length > 0 && ticked.join() !== extent.join());
  const splits = $derived(changed && ticked.every((index) => extent.includes(index)));

  function tick(index: number, on: boolean): void {
    ticked = on ? [...ticked, index].sort((a, b) => a - b) : ticked.filter((other) => other !== index);
  }

  /** Waits for a repair, and goes to the citance that it made, if any. */
  async function finish(repair: Promise<string | null | void>): Promise<void> {
    const made = await repair;
    onclose();
    desk.inTurn(async () => (await desk.refresh(), made && desk.arrive(made)));
  }

  async function reject(rejected: Citance): Promise<void> {
    await finish(call('repair.reject', { topic, citance: rejected.id, rejected: true }));
    const text = `Rejected citance ${citanceNumber(rejected)}. Its answers are kept: undo, or restore it under Repair citances.`;
    notify(text, undefined, 'undo');
  }
</script>

<Dialog title="Repair citances" width={820} {onclose}>
  <div class="stack">
    <div class="row">
      <input
        class="grow"
        aria-label="Show only sentences with"
        placeholder="Show only sentences with…"
        bind:value={filter}
      />
      <select aria-label="Citing paper" bind:value={work}>
        {#each new Set([...(works.value ?? []), work]) as one (one)}<option>{one}</option>{/each}
      </select>
    </div>
    <div class="sentences">
      {#if paper}
        {#each paper.sentences as sentence, index (sentence)}
          {const text = $derived(textOf(paper, sentence))}
          {#if text.toLowerCase().includes(filter.toLowerCase())}
            <label
              class="reading small"
              {@attach (row) => void (index === extent[0] && row.scrollIntoView({ block: 'center' }))}
            >
              <input type="checkbox" bind:checked={() => ticked.includes(index), (on) => tick(index, on)} />{text}
            </label>
          {/if}
        {/each}
      {:else if citing.value}
        <p class="soft">The project does not hold this paper's text. Add citing papers from the command palette.</p>
      {/if}
    </div>
    <RejectedCitances {topic} />
  </div>
  {#snippet actions()}
    {const sentences = $derived(ticked)}
    {#if citance}
      <button class="button" onclick={() => reject(citance)}> Reject this citance </button>
    {/if}
    <span class="grow"></span>
    <button class="button" disabled={!changed} onclick={() => finish(call('repair.add', { topic, work, sentences }))}>
      Add as a new citance
    </button>
    {#if citance?.citing === work}
      {const repair = $derived({ topic, citance: citance.id, sentences })}
      <button class="button" disabled={!splits} onclick={() => finish(call('repair.split', repair))}>
        Split these off
      </button>
      <button class="button primary" disabled={!changed} onclick={() => finish(call('repair.extent', repair))}>
        Use for this citance
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .sentences {
    height: 44vh;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  label,
  p {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3);
  }
  label input {
    flex: none;
  }
  label:has(:checked) {
    background: var(--accent-wash);
  }
</style>
