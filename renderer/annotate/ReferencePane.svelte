<script lang="ts">
  import ListTree from '@lucide/svelte/icons/list-tree';
  import type { Span } from '../../app/model/paper.ts';
  import Chooser from '../shared/Chooser.svelte';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import { deskCommands } from './answer-commands.ts';
  import type { Desk } from './desk.svelte.ts';
  import { drawnLater } from './drawn-later.svelte.ts';
  import FindField from './FindField.svelte';
  import FragmentDialog from './FragmentDialog.svelte';
  import KeyTerms from './KeyTerms.svelte';
  import PaperStrip from './PaperStrip.svelte';
  import PaperText from './PaperText.svelte';
  import PdfPane from './pdf/PdfPane.svelte';
  import { toggleSentence } from './picking.ts';
  import SentenceDialog from './repair/SentenceDialog.svelte';
  import { sectionRuns } from '../shared/sections.ts';
  import { sentenceMarks } from './sentence-marks.ts';
  import ViewSwitch from './ViewSwitch.svelte';

  const { desk, hasPdf }: { desk: Desk; hasPdf: boolean } = $props();

  let pdf = $state(false);
  let hits = $state.raw<Span[]>([]);
  let dialog = $state<'outline' | 'fragment' | 'sentence' | null>(null);
  const onclose = (): void => void (dialog = null);
  const { topic, paper } = $derived(desk.work);
  const liveMarks = $derived(
    sentenceMarks({
      paper,
      hits,
      citance: desk.work.current?.citance.text ?? '',
      spans: desk.draft?.spans ?? [],
      listed: desk.shortlist.page,
      proposed: desk.onShow.proposal?.proposed ?? [],
      showDrift: desk.proposes,
    }),
  );
  // The citance is read first, and the paper is most of the drawing, so the paper turns after it.
  const view = drawnLater(
    () => desk.work.current?.citance.id,
    () => ({ marks: liveMarks, cursor: desk.cursor, shaded: desk.shortlist.shaded }),
  );
  const { marks, cursor, shaded } = $derived(view.value);
  const outline = $derived(
    sectionRuns(paper).map(({ heading, indexes }) => ({
      title: heading,
      detail: counted(indexes.length, 'sentence'),
      run: () => desk.pointAt(indexes[0]!),
    })),
  );

  offerCommands(() =>
    deskCommands(desk, 'Paper', [
      { id: 'outline', title: 'Outline', keys: ['o'], run: () => (dialog = 'outline') },
      { id: 'fragment', title: 'Pick part of the sentence', keys: ['f'], run: () => (dialog = 'fragment') },
      ...(hasPdf ? [{ id: 'pdf', title: 'Switch between text and PDF', keys: ['v'], run: () => (pdf = !pdf) }] : []),
      ...(paper.origin === 'extracted'
        ? [
            {
              id: 'sentence',
              title: 'Correct, split or join the sentence',
              keys: ['e'],
              run: () => (dialog = 'sentence'),
            },
          ]
        : []),
    ]),
  );
</script>

<section aria-label="Reference paper">
  <header class="bar">
    <h2 class="eyebrow">Reference</h2>
    <span class="grow truncate" title={paper.title}>{paper.title || topic}</span>
    <FindField {desk} onhits={(found) => (hits = found)} />
    <button class="button quiet icon" aria-label="Outline" title="Outline (o)" onclick={() => (dialog = 'outline')}>
      <ListTree size={16} />
    </button>
    {#if hasPdf}<ViewSwitch bind:pdf pane="reference paper" />{/if}
  </header>
  <div class="body">
    {#if pdf && hasPdf}
      {#key paper.id}
        <PdfPane
          {topic}
          work={topic}
          {marks}
          {cursor}
          onpick={(index) => desk.inTurn(() => (desk.pointAt(index, false), toggleSentence(desk, index)))}
        />
      {/key}
    {:else}
      <PaperText {desk} {marks} place={cursor}>
        {#snippet preface()}<KeyTerms {topic} />{/snippet}
      </PaperText>
    {/if}
    <PaperStrip {paper} {marks} ranked={shaded} onjump={(index) => desk.pointAt(index)} />
  </div>
</section>

{#if dialog === 'outline'}
  <Chooser title="Outline" choices={outline} {onclose} />
{:else if dialog === 'fragment'}
  <FragmentDialog {desk} {onclose} />
{:else if dialog === 'sentence'}
  <SentenceDialog {desk} {onclose} />
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 340px;
    background: var(--paper);
  }
  header {
    container-type: inline-size;
  }
  @container (width < 520px) {
    h2 {
      display: none;
    }
  }
  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
