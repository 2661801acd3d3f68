<!-- @component The whole reference paper as text. A click picks a sentence, and a drag marks a fragment. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Desk } from './desk.svelte.ts';
  import { withFragments } from '../shared/draft.ts';
  import { draggedFragments } from './dragged-fragments.ts';
  import { toggleSentence } from './picking.ts';
  import { NearView } from './near-view.svelte.ts';
  import { blockedSections, blocksAround, type Block } from './paper-blocks.ts';
  import { scrollBeforeFrame } from './scroll-to.ts';
  import type { SentenceMarks } from './sentence-marks.ts';
  import SentenceRow from './SentenceRow.svelte';

  interface Props {
    desk: Desk;
    marks: Map<number, SentenceMarks>;
    place: Desk['cursor'];
    preface: Snippet;
  }
  const { desk, marks, place, preface }: Props = $props();

  /** Half the window's height, with some to spare, in lines of the usual size. */
  const REACH = window.innerHeight / 48;
  const paper = $derived(desk.work.paper);
  const cursor = $derived(place.sentence);
  const sections = $derived(blockedSections(paper));
  const blocks = $derived(sections.flatMap((section) => section.blocks));
  const near = new NearView<Block>();
  /** Only these are in the page, so a paper of any length costs the same. Where it will turn to next is laid out early. */
  const drawn = $derived(
    new Set([
      ...near.parts,
      ...[cursor, desk.ahead.sentence ?? cursor].flatMap((at) => blocksAround(blocks, at, REACH)),
    ]),
  );
  let list: HTMLElement;

  $effect(() => {
    const { sentence, centre } = place;
    return scrollBeforeFrame(() => document.getElementById(`sentence-${sentence}`), centre ? 'center' : 'nearest');
  });

  /** A double click is one click: it neither selects a word nor unpicks the sentence again. */
  const isRepeated = ({ detail }: MouseEvent): boolean => detail > 1;

  function onclick(event: MouseEvent): void {
    if (isRepeated(event)) return;
    const { target } = event;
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
    onmousedown={(event) => isRepeated(event) && event.preventDefault()}
    {@attach (element) => element.focus({ preventScroll: true })}
  >
    {#each sections as { section, heading, indexes, blocks, columns } (indexes[0])}
      <div role="group" aria-label={heading} class={section.kind}>
        {#if section.kind !== 'title'}
          {const sticky = $derived(blocks.some((block) => drawn.has(block)))}
          <div class={['heading truncate', { sticky }]} aria-hidden="true">{heading}</div>
        {/if}
        {#each blocks as block (block.indexes[0])}
          {const absent = $derived(!drawn.has(block))}
          <div class={['block', { absent }]} style:--lines={block.lines} {@attach near.watch(block)}>
            {#if !absent}
              {#each block.indexes as index (index)}
                {const own = $derived(marks.get(index))}
                <SentenceRow {paper} {index} {columns} marks={own} atCursor={index === cursor} />
              {/each}
            {/if}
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
  .sticky {
    position: sticky;
    top: -1px;
    z-index: 1;
  }
  .heading {
    margin-top: var(--space-3);
    padding: var(--space-2) 0 var(--space-1) 47px;
    background: var(--paper);
    font: 600 var(--text-m) / 1.5 var(--font-ui);
  }
  .block {
    contain: content;
    contain-intrinsic-block-size: auto calc(var(--lines) * 1lh);
  }
  /* It keeps the height that it last had. */
  .absent {
    content-visibility: hidden;
  }
</style>
