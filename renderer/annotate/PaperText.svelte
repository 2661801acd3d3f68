<!-- @component The whole reference paper as text. A click picks a sentence, and a drag marks a fragment. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Desk } from './desk.svelte.ts';
  import { withFragments } from '../shared/draft.ts';
  import { draggedFragments } from './dragged-fragments.ts';
  import { toggleSentence } from './picking.ts';
  import { sectionRuns } from '../shared/sections.ts';
  import type { SentenceMarks } from './sentence-marks.ts';
  import SentenceRow from './SentenceRow.svelte';

  const { desk, marks, preface }: { desk: Desk; marks: Map<number, SentenceMarks>; preface: Snippet } = $props();

  /** A block of sentences is laid out only when it comes near the screen, and updated only if it has a mark. */
  const BLOCK = 15;
  const paper = $derived(desk.work.paper);
  const cursor = $derived(desk.cursor.sentence);
  let list: HTMLElement;

  const blocksOf = (indexes: number[]): number[][] => [
    ...Map.groupBy(indexes, (index) => Math.floor(index / BLOCK)).values(),
  ];

  $effect(() => {
    const { sentence, centre } = desk.cursor;
    void tick().then(() =>
      document.getElementById(`sentence-${sentence}`)?.scrollIntoView({ block: centre ? 'center' : 'nearest' }),
    );
  });

  function onclick({ target }: MouseEvent): void {
    const fragments = draggedFragments(paper, list);
    const row = target instanceof Element ? target.closest<HTMLElement>('[data-index]') : null;
    if (fragments.length > 0) {
      getSelection()?.removeAllRanges();
      desk.inTurn(() => desk.edit((draft) => withFragments(draft, paper, fragments)));
    } else if (row) {
      const index = Number(row.dataset.index);
      desk.inTurn(() => (desk.pointAt(index, false), toggleSentence(desk, index)));
    }
  }
</script>

<div class="scroller">
  {@render preface()}
  <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the screen's commands) -->
  <div
    bind:this={list}
    class="reading"
    role="listbox"
    tabindex="0"
    aria-label="Sentences of the reference paper"
    aria-multiselectable="true"
    aria-activedescendant="sentence-{cursor}"
    {onclick}
    {@attach (element) => element.focus({ preventScroll: true })}
  >
    {#each sectionRuns(paper) as { section, heading, indexes } (indexes[0])}
      <div role="group" aria-label={heading} class={section.kind}>
        {#if section.kind !== 'title'}<div class="heading truncate" aria-hidden="true">{heading}</div>{/if}
        {#each blocksOf(indexes) as block (block[0])}
          {const marked = $derived(block.some((index) => marks.has(index)) ? marks : null)}
          {const pointed = $derived(block.includes(cursor) ? cursor : null)}
          <div class="block" style:--rows={block.length}>
            {#each block as index (index)}
              <SentenceRow {paper} {index} marks={marked?.get(index)} atCursor={index === pointed} />
            {/each}
          </div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .scroller {
    flex: 1;
    min-width: 0;
    padding: 0 max(var(--space-2), (100% - var(--measure) - 100px) / 2);
    overflow: hidden auto;
    background: var(--paper);
  }
  [role='listbox'] {
    padding-bottom: 30vh;
    outline: 0;
  }
  .title {
    font-size: calc(var(--text-reading) * 1.3);
    font-weight: 600;
    line-height: 1.3;
  }
  .heading {
    position: sticky;
    top: -1px;
    z-index: 1;
    margin-top: var(--space-3);
    padding: var(--space-2) 0 var(--space-1) 47px;
    background: var(--paper);
    font: 600 var(--text-m) / 1.5 var(--font-ui);
  }
  .block {
    contain-intrinsic-block-size: auto calc(var(--rows) * 4em);
    content-visibility: auto;
  }
</style>
