<!-- @component The whole paper, tinted where it is cited. Any sentence can be selected. -->
<script lang="ts">
  import { textOf, type Paper } from '../../app/model/paper.ts';
  import { type LineId } from '../../app/model/summary.ts';
  import type { Support } from '../../app/summaries/evidence.ts';
  import { sectionName } from '../../app/summaries/lines.ts';
  import { facetColour } from '../shared/facet-colour.ts';
  import { session } from '../shared/session.svelte.ts';
  import HeatStrip from './HeatStrip.svelte';
  import MarkedSentence from './MarkedSentence.svelte';
  import type { Selection } from './selection.svelte.ts';

  const { paper, supports, selection }: { paper: Paper; supports: Map<LineId, Support>; selection: Selection } =
    $props();

  /** Sentences are laid out in blocks, and only the blocks in view, which keeps a very long paper quick. */
  const BLOCK_SENTENCES = 40;

  const blocks = $derived.by(() => {
    const found: number[][] = [];
    for (const index of paper.sentences.keys()) {
      if (opensSection(index) || found.at(-1)!.length === BLOCK_SENTENCES) found.push([]);
      found.at(-1)!.push(index);
    }
    return found;
  });
  const selected = $derived(typeof selection.line === 'number' ? selection.line : null);

  function opensSection(index: number): boolean {
    return paper.sentences[index]!.section !== paper.sentences[index - 1]?.section;
  }

  function tint(support: Support | undefined): string | undefined {
    return support && (support.facets[0] ? facetColour(session.settings.scheme, support.facets[0]) : 'var(--ink-soft)');
  }

  function onclick({ target }: MouseEvent): void {
    const sentence = target instanceof Element && target.closest<HTMLElement>('[data-sentence]');
    if (sentence) selection.select('source', Number(sentence.dataset.sentence));
  }

  /** A sentence that was chosen in this pane stays where the eye is; one from elsewhere comes to the middle. */
  function show(sentence: HTMLElement): void {
    const view = sentence.closest('.text')!.getBoundingClientRect();
    const { top, bottom } = sentence.getBoundingClientRect();
    const isNear =
      selection.pane === 'source' && bottom > view.top - view.height / 2 && top < view.bottom + view.height / 2;
    sentence.scrollIntoView({ block: isNear ? 'nearest' : 'center' });
  }
</script>

<div class="source">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (j and k walk the sentences) -->
  <div class="text" role="document" aria-label="The paper" tabindex="0" data-walked {onclick}>
    {#each blocks as block (block[0])}
      {const here = $derived(selected !== null && block.includes(selected) ? selected : null)}
      {#if opensSection(block[0]!)}<h3 class="eyebrow">{sectionName(paper, block[0]!)}</h3>{/if}
      <p class={['reading small', { here: here !== null }]} style:--sentences={block.length}>
        {#each block as index (index)}
          {const support = $derived(supports.get(index))}
          {const sentence = $derived(paper.sentences[index]!)}
          <span
            class={['sentence', support && (support.confirmed > 0 ? 'confirmed' : 'proposed')]}
            data-sentence={index}
            aria-current={index === here || undefined}
            style:--tint={tint(support)}
            {@attach index === here && show}
          >
            <sup>{sentence.sid}</sup>{#if support}<MarkedSentence
                text={textOf(paper, sentence)}
                {support}
              />{:else}{textOf(paper, sentence)}{/if}
          </span>
          <!-- eslint-disable-next-line svelte/no-useless-mustaches -- Svelte trims a plain space here. -->
          {' '}
        {/each}
      </p>
    {/each}
  </div>
  <HeatStrip
    sentences={paper.sentences.length}
    supports={[...supports.values()]}
    {selected}
    onselect={(sentence) => selection.select('source', sentence)}
  />
</div>

<style>
  .source {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
    background: var(--paper);
  }
  .text {
    flex: 1;
    min-width: 0;
    padding: 0 var(--space-3) var(--space-4);
    overflow: auto;
    outline-offset: -2px;
    scroll-padding: var(--space-4);
  }
  h3 {
    padding: var(--space-4) var(--space-1) var(--space-1);
  }
  p.reading {
    max-width: var(--measure);
    padding: 1px var(--space-1);
    line-height: 1.6;
    contain-intrinsic-block-size: auto calc(var(--sentences) * 4.5em);
  }
  p:not(.here) {
    content-visibility: auto;
  }
  sup {
    margin-right: 3px;
    color: var(--ink-soft);
    font: 10px / 0 var(--font-ui);
  }
  .sentence {
    padding: 1px 0;
    cursor: pointer;
  }
  .sentence:hover {
    background: var(--hover);
  }
  .confirmed {
    background: color-mix(in srgb, var(--tint) 11%, transparent);
  }
  .confirmed,
  .proposed {
    text-decoration: underline 1px var(--tint);
    text-underline-offset: 4px;
  }
  .proposed {
    text-decoration-style: dashed;
  }
  .sentence[aria-current] {
    background: var(--found);
  }
  .sentence[aria-current] sup {
    color: inherit;
  }
</style>
