<!-- @component Evidence, summary and source side by side, with one sentence selected across them. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { SummaryKind, WrittenSummaries } from '../../app/api/summaries.ts';
  import type { Paper } from '../../app/model/paper.ts';
  import { type LineId } from '../../app/model/summary.ts';
  import { evidenceByFacet, supportOf, type Support } from '../../app/summaries/evidence.ts';
  import { abstractLines, communityLines, quotedLink, sentenceLine } from '../../app/summaries/lines.ts';
  import { notify } from '../shared/activity.svelte.ts';
  import Chooser from '../shared/Chooser.svelte';
  import { offerCommands, runCommand } from '../shared/commands.svelte.ts';
  import { go, recalled, remember, session } from '../shared/session.svelte.ts';
  import Splitter from '../shared/Splitter.svelte';
  import { counted } from '../shared/wording.ts';
  import CitancesBehind from './CitancesBehind.svelte';
  import EvidencePane from './EvidencePane.svelte';
  import ExportSummary from './ExportSummary.svelte';
  import type { Generated } from './generated-summary.svelte.ts';
  import GeneratedSettings from './GeneratedSettings.svelte';
  import type { OwnSummary } from './own-summary.svelte.ts';
  import { Selection, walkingCommands } from './selection.svelte.ts';
  import SourceText from './SourceText.svelte';
  import SummaryPane from './SummaryPane.svelte';

  interface Props {
    paper: Paper;
    written: WrittenSummaries;
    generated: Generated;
    own: OwnSummary;
  }
  const { paper, written, generated, own }: Props = $props();

  const TITLES = { generated: 'Generated', community: 'Community', own: 'My own', abstract: 'Abstract' };
  const selection = new Selection();
  let wanted = $state(recalled<SummaryKind>('kind of summary') ?? 'generated');
  let dialog = $state<'find' | 'export' | null>(null);
  let evidenceWidth = $state(Math.round(innerWidth * 0.24));
  let summaryWidth = $state(Math.round(innerWidth * 0.43));

  const kinds = $derived(
    (Object.keys(TITLES) as SummaryKind[]).filter((one) => one !== 'generated' || session.settings.mode === 'assisted'),
  );
  const kind = $derived(kinds.includes(wanted) ? wanted : 'own');
  const summary = $derived(kind === 'generated' ? generated.value : undefined);
  const links = $derived((kind === 'community' ? undefined : generated.value?.links) ?? written.confirmed);
  const supports: Map<LineId, Support> = $derived(supportOf(links));
  const evidence = $derived(evidenceByFacet(links, session.settings.scheme));
  const lines = $derived(
    kind === 'community'
      ? communityLines(paper, links)
      : kind === 'abstract'
        ? abstractLines(paper)
        : (summary?.lines ?? []),
  );

  const sentence = $derived(typeof selection.line === 'number' ? paper.sentences[selection.line] : undefined);
  const selectedText = $derived(sentence ? sentenceLine(paper, selection.line as number).text : '');
  const behind = $derived(
    selection.line === null ? [] : (supports.get(selection.line)?.links ?? quotedLink(selection.line, links) ?? []),
  );
  const citances = $derived([behind].flat());
  const isIncluded = $derived(lines.some(({ id }) => id === selection.line));

  $effect(() => {
    if (selection.line === null && lines.length > 0) selection.line = lines[0]!.id;
  });

  function show(other: SummaryKind): void {
    remember('kind of summary', (wanted = other));
  }

  const isEmpty = $derived(kind === 'own' ? !own.text.trim() : lines.length === 0);

  async function startExport(): Promise<void> {
    if (isEmpty) return notify('This summary is empty, so there is nothing to export.');
    await own.save();
    dialog = 'export';
  }

  const everySentence = (): { title: string; detail: string; run: () => void }[] =>
    paper.sentences.map(({ sid }, index) => ({
      title: sentenceLine(paper, index).text,
      detail: String(sid ?? ''),
      run: () => selection.select('source', index),
    }));

  offerCommands(() =>
    [
      ...walkingCommands(selection, (pane) => {
        if (pane === 'source') return [...paper.sentences.keys()];
        return pane === 'summary'
          ? lines.map(({ id }) => id)
          : evidence.flatMap((one) => one.supports.map((support) => support.sentence));
      }),
      { id: 'summary.find', title: 'Find a sentence', keys: ['/'], run: () => (dialog = 'find') },
      {
        id: 'summary.citance',
        title: 'Open the sentence’s first citance in Annotate',
        keys: ['a'],
        run: () => citances[0] && go({ screen: 'annotate', citance: citances[0].citance.id }),
      },
      ...kinds.map((one, index) => ({
        id: `summary.${one}`,
        title: `Show the summary: ${TITLES[one]}`,
        keys: [String(index + 1)],
        run: () => show(one),
      })),
      { id: 'summary.export', title: 'Export the summary', keys: ['e'], run: startExport },
    ].map((command) => ({ ...command, group: 'Summarize' })),
  );
</script>

<div class="desk">
  <header class="bar">
    <h1 class="truncate" title={paper.title}><span class="soft">{paper.work}</span> {paper.title}</h1>
    <nav class="row" aria-label="Kind of summary">
      {#each kinds as one (one)}
        <button class="button quiet" aria-pressed={one === kind} onclick={() => show(one)}>{TITLES[one]}</button>
      {/each}
    </nav>
    <div class="row tools">
      {#if summary}<GeneratedSettings {summary} {generated} />{/if}
      <button class="button" disabled={isEmpty} onclick={startExport}>
        <Download size={14} />Export
      </button>
    </div>
  </header>

  <div class="panes">
    <section aria-label="Evidence" class={{ walked: selection.pane === 'evidence' }} style:width="{evidenceWidth}px">
      <header class="bar">
        <h2 class="eyebrow">Evidence</h2>
        <span class="soft truncate">{counted(supports.size, 'cited sentence')}</span>
      </header>
      <EvidencePane {paper} {evidence} included={new Set(lines.map(({ id }) => id))} {selection} />
    </section>
    <Splitter pane="the evidence" bind:width={evidenceWidth} min={220} max={560} />

    <section
      aria-label="Summary"
      class={['summary', { walked: selection.pane === 'summary' }]}
      style:width="{summaryWidth}px"
    >
      <SummaryPane {paper} {kind} {lines} {written} {generated} {own} {supports} {selection} {selectedText} />
    </section>
    <Splitter pane="the summary" bind:width={summaryWidth} min={380} max={1100} />

    <section aria-label="Source" class={['source', { walked: selection.pane === 'source' }]}>
      <header class="bar">
        <h2 class="eyebrow grow">Source</h2>
        {#if sentence && summary && !isIncluded}
          <button class="button" onclick={() => runCommand('summary.pin')}>Add to summary <kbd>p</kbd></button>
        {:else if sentence && kind === 'own'}
          <button class="button" onclick={() => runCommand('summary.quote')}>Quote <kbd>p</kbd></button>
        {/if}
        <button class="button quiet" onclick={() => (dialog = 'find')}>Find <kbd>/</kbd></button>
      </header>
      <SourceText {paper} {supports} {selection} />
      {#key selection.line}
        <section class="behind" aria-label="Citances">
          <h3 class="eyebrow">
            {#if sentence}{counted(citances.length, 'citance')} of sentence {sentence.sid}{:else}Citances{/if}
          </h3>
          {#if citances.length > 0}
            <CitancesBehind links={citances} cited={selectedText} />
          {:else}
            <p class="soft">Select an underlined sentence to read the citances that point to it.</p>
          {/if}
        </section>
      {/key}
    </section>
  </div>
</div>

{#if dialog === 'find'}
  <Chooser title="Find a sentence" choices={everySentence()} onclose={() => (dialog = null)} />
{:else if dialog === 'export'}
  <ExportSummary topic={paper.work} {kind} onclose={() => (dialog = null)} />
{/if}

<style>
  .desk,
  .panes > section {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .desk {
    height: 100%;
  }
  .desk > header {
    flex-wrap: wrap;
    row-gap: var(--space-1);
    height: auto;
    min-height: 44px;
    padding-block: 6px;
  }
  .tools {
    margin-left: auto;
  }
  h1 {
    flex: 1 1 200px;
    max-width: 23vw;
    font-size: var(--text-m);
    font-weight: 500;
    letter-spacing: 0;
  }
  nav {
    gap: 2px;
  }
  @media (width < 1240px) {
    h1 {
      flex-basis: 50%;
      max-width: 55%;
    }
  }
  .summary {
    background: var(--paper);
  }
  .panes > .source {
    flex: 1;
    min-width: 300px;
  }
  /* The pane whose list the keys walk. */
  .walked > :global(header h2) {
    color: var(--accent);
  }
  .behind {
    flex: 0 0 42%;
    padding: var(--space-3) var(--space-3) 0 var(--space-4);
    overflow: auto;
    border-top: 1px solid var(--line);
  }
  .behind h3 {
    margin-bottom: var(--space-2);
  }
</style>
