<!-- @component The pages of an open PDF, with the sentences marked on them. -->
<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { PDFPageProxy } from 'pdfjs-dist';
  import { tick } from 'svelte';
  import type { Box } from '../../../app/model/box.ts';
  import type { SentenceMarks } from '../sentence-marks.ts';
  import PdfPage from './PdfPage.svelte';
  import { fragmentBoxes, textEdges } from './placing.ts';

  interface Props {
    pages: PDFPageProxy[];
    boxes: Box[][];
    marks: Map<number, SentenceMarks>;
    cursor: { sentence: number; centre: boolean };
    onpick?: (sentence: number) => void;
  }
  const { pages, boxes, marks, cursor, onpick }: Props = $props();

  const ZOOM = { min: 0.5, max: 4, step: 1.25 };
  /** A page narrower than this cannot be read, so a narrow pane starts zoomed in. */
  const LEAST_WIDTH = 660;
  const MARGIN = 24;
  let scroller = $state<HTMLElement>();
  let paneWidth = $state(0);
  let zoom = $state(1);
  const width = $derived(Math.round(Math.max(paneWidth - MARGIN, LEAST_WIDTH) * zoom));
  const lines = $derived(
    Map.groupBy(
      boxes.flatMap((ofSentence, sentence) => ofSentence.map((box, line) => ({ ...box, sentence, line }))),
      ({ page }) => page,
    ),
  );

  const edges = $derived(textEdges(boxes.flat()));
  const fragments = $derived(
    [...marks].flatMap(([sentence, { partly }]) =>
      partly
        ? partly.fragments.flatMap((fragment) => fragmentBoxes(boxes[sentence] ?? [], partly.whole, fragment))
        : [],
    ),
  );
  /** A candidate's number stands in the margin that is nearer to its first line, where it covers no word. */
  const badges = $derived(
    [...marks].flatMap(([sentence, { rank }]) => {
      const first = boxes[sentence]?.[0];
      return rank && first ? { ...first, rank, onLeft: first.x < (edges.left + edges.right) / 2 } : [];
    }),
  );

  function scrollToCursor(centre: boolean): void {
    const box = boxes[cursor.sentence]?.[0];
    const sheet = box && (scroller?.children[box.page] as HTMLElement | undefined);
    if (!scroller || !box || !sheet) return;
    const top = sheet.offsetTop + box.y * sheet.offsetHeight;
    const inView = top > scroller.scrollTop && top < scroller.scrollTop + scroller.clientHeight * 0.85;
    if (inView && !centre) return;
    const widest = boxes[cursor.sentence]!.filter(
      ({ x, width }) => x <= box.x + box.width && x + width >= box.x,
    ).reduce((most, line) => (line.width > most.width ? line : most));
    const left = sheet.offsetLeft + (widest.x + widest.width / 2) * sheet.offsetWidth - scroller.clientWidth / 2;
    scroller.scrollTo({ top: top - scroller.clientHeight / 3, left });
  }

  $effect(() => {
    void width;
    const { centre } = cursor;
    void tick().then(() => scrollToCursor(centre));
  });
</script>

<div class="pdf" bind:clientWidth={paneWidth}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <div class="scroller" bind:this={scroller} tabindex="0" role="document" aria-label="PDF">
    {#each pages as page, number (page)}
      <PdfPage {page} {width}>
        {#each lines.get(number) ?? [] as { x, y, width, height, sentence, line } (`${sentence} ${line}`)}
          {const { picked, partly, proposed, rank, stretches } = $derived(
            marks.get(sentence) ?? ({ stretches: {} } as SentenceMarks),
          )}
          <!-- The keys reach the same sentences, so the lines are for the pointer alone. -->
          <div
            aria-hidden="true"
            class={[
              'line',
              {
                picked: picked && !partly,
                proposed,
                candidate: rank,
                hit: stretches.hit,
                pickable: onpick,
                cursor: onpick && sentence === cursor.sentence,
              },
            ]}
            data-line-of={sentence}
            style:left="{100 * x}%"
            style:top="{100 * y}%"
            style:width="{100 * width}%"
            style:height="{100 * height}%"
            onclick={() => onpick?.(sentence)}
          ></div>
        {/each}
        {#each fragments.filter(({ page }) => page === number) as { x, y, width, height }, index (index)}
          <div
            class="line picked fragment"
            style:left="{100 * x}%"
            style:top="{100 * y}%"
            style:width="{100 * width}%"
            style:height="{100 * height}%"
          ></div>
        {/each}
        {#each badges.filter(({ page }) => page === number) as { rank, y, onLeft } (rank)}
          <b
            aria-hidden="true"
            class={{ onLeft }}
            style:left="{100 * (onLeft ? edges.left : edges.right)}%"
            style:top="{100 * y}%"
          >
            {rank}
          </b>
        {/each}
      </PdfPage>
    {/each}
  </div>
  {#if boxes[cursor.sentence]?.length === 0}<p class="tag warning">This sentence was not found on the page</p>{/if}
  <div class="row zoom">
    <button class="button icon" aria-label="Zoom out" disabled={zoom <= ZOOM.min} onclick={() => (zoom /= ZOOM.step)}>
      <ZoomOut size={15} />
    </button>
    <button class="button icon" aria-label="Zoom in" disabled={zoom >= ZOOM.max} onclick={() => (zoom *= ZOOM.step)}>
      <ZoomIn size={15} />
    </button>
  </div>
</div>

<style>
  .pdf,
  .scroller {
    position: absolute;
    inset: 0;
  }
  .scroller {
    padding-top: var(--space-2);
    overflow: auto;
    outline-offset: -2px;
    background: var(--desk);
  }
  .line {
    position: absolute;
    border-radius: 2px;
  }
  .pickable {
    cursor: pointer;
  }
  .pickable:hover,
  .cursor {
    background: rgb(0 0 0 / 0.09);
  }
  .hit {
    background: color-mix(in srgb, var(--found) 55%, transparent);
  }
  .candidate {
    border-bottom: 1px dotted var(--accent);
  }
  .proposed {
    border-bottom: 1.5px dashed var(--accent);
  }
  .line.picked {
    border-bottom: 1.5px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 20%, transparent);
  }
  .fragment {
    pointer-events: none;
  }
  b {
    position: absolute;
    translate: 4px;
    width: 13px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font: 600 9px / 13px var(--font-ui);
    text-align: center;
  }
  .onLeft {
    translate: calc(-100% - 4px);
  }
  p,
  .zoom {
    position: absolute;
    bottom: var(--space-4);
  }
  p {
    left: var(--space-3);
  }
  .zoom {
    right: var(--space-4);
    gap: var(--space-1);
  }
</style>
