<!-- @component The citance among the sentences around it. The context gives way, so that the citance stays in view. -->
<script lang="ts">
  import Scissors from '@lucide/svelte/icons/scissors';
  import type { QueueItem } from '../../app/api/annotate.ts';
  import { notify } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands, runCommand } from '../shared/commands.svelte.ts';
  import { deskCommands } from './answer-commands.ts';
  import CitanceText from './CitanceText.svelte';
  import type { Desk } from './desk.svelte.ts';
  import PdfPane from './pdf/PdfPane.svelte';
  import ViewSwitch from './ViewSwitch.svelte';

  const { desk, item, hasPdf }: { desk: Desk; item: QueueItem; hasPdf: boolean } = $props();

  let pdf = $state(false);
  const { citance } = $derived(item);
  const { id, cited: topic, citing } = $derived(citance);
  const asked = $derived(desk.work.contextOf(citance));
  const context = $derived(asked.value);
  const marks = $derived(new Map(context?.sentences.map((index) => [index, { picked: true, stretches: {} }])));
  const cursor = $derived({ sentence: context?.sentences[0] ?? -1, centre: true });

  async function resize(change: (sentences: number[]) => number[]): Promise<void> {
    const now = await call('annotate.context', { topic, citance: id });
    if (!now?.sentences.length)
      return notify(`The citance cannot be changed here: it was not found in the text of ${citing}.`);
    const sentences = change(now.sentences).filter((index) => index >= 0);
    if (sentences.length === 0 || sentences.length === now.sentences.length) return;
    await call('repair.extent', { topic, citance: id, sentences });
    await desk.refresh();
  }

  offerCommands(() =>
    deskCommands(desk, 'Citance', [
      {
        id: 'more.after',
        title: 'Add the next sentence',
        keys: [']'],
        run: () => resize((all) => [...all, all.at(-1)! + 1]),
      },
      { id: 'less.after', title: 'Drop its last sentence', keys: ['['], run: () => resize((all) => all.slice(0, -1)) },
      {
        id: 'more.before',
        title: 'Add the sentence before',
        keys: ['{'],
        run: () => resize((all) => [all[0]! - 1, ...all]),
      },
      { id: 'less.before', title: 'Drop its first sentence', keys: ['}'], run: () => resize((all) => all.slice(1)) },
      ...(hasPdf
        ? [{ id: 'citing.pdf', title: 'Citing text or PDF', keys: ['Shift+V'], run: () => (pdf = !pdf) }]
        : []),
    ]),
  );
</script>

<section aria-label="Citance" class={{ pdf: pdf && hasPdf }}>
  <header class="bar">
    <h2 class="eyebrow">Citing</h2>
    <span class="grow truncate" title={context?.title}>{citing} <span class="soft">{context?.title}</span></span>
    <button
      class="button quiet icon"
      aria-label="Repair citances"
      title="Widen, narrow, split, add or reject"
      onclick={() => runCommand('citances')}
    >
      <Scissors size={15} />
    </button>
    {#if hasPdf}<ViewSwitch bind:pdf pane="citing paper" />{/if}
  </header>
  {#if pdf && hasPdf}
    {#key citing}<PdfPane {topic} work={citing} {marks} {cursor} />{/key}
  {:else}
    <div class="passage reading">
      <div class="around before reading small soft" title={context?.before}><p>{context?.before}</p></div>
      <CitanceText {desk} {item} />
      <div class="around reading small soft" title={context?.after}><p>{context?.after}</p></div>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 54%;
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }
  section.pdf {
    height: 54%;
  }
  .passage {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 0;
    padding: var(--space-2) 0;
  }
  .around {
    display: flex;
    flex: 0 1000 2lh;
    flex-direction: column;
    min-height: 0;
    padding: 0 var(--space-3) 0 19px;
    overflow: clip;
  }
  /* In a low window, a similar citance's answer needs the room. */
  @media (height < 800px) {
    section:has(:global(+ section > aside)) .around {
      flex-basis: 1lh;
    }
  }
  .before {
    justify-content: flex-end;
  }
</style>
