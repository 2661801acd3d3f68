<script lang="ts">
  import Empty from '../shared/Empty.svelte';
  import type { Curve } from './curves.ts';
  import { drawCurve } from './draw-curve.ts';
  import { saveText } from './save-text.ts';

  const { curve }: { curve: Curve } = $props();

  const COLOURS = [2, 4, 3, 0, 1, 6, 5, 7].map((colour) => `var(--facet-${colour})`);
  const SAVED_WIDTH = 760;
  let width = $state(SAVED_WIDTH);

  function draw(figure: HTMLElement): void {
    const svg = drawCurve(curve, width, COLOURS);
    // The page's content policy allows no style element, and the marks' labels belong to the picture as a whole.
    svg.querySelector('style')?.remove();
    for (const mark of svg.querySelectorAll('[aria-label]')) mark.removeAttribute('aria-label');
    svg.setAttribute('role', 'img');
    figure.replaceChildren(svg);
  }

  const save = (): Promise<void> =>
    saveText(curve.title, 'svg', new XMLSerializer().serializeToString(drawCurve(curve, SAVED_WIDTH)));
</script>

<div class="card stack">
  {#if curve.points.length > 0}
    <figure bind:clientWidth={width} {@attach draw}></figure>
    <div class="row">
      <p class="soft grow">{curve.note}</p>
      <button class="button" onclick={save}>Save as SVG…</button>
    </div>
  {:else}
    <Empty title="This run has no {curve.title.toLowerCase()}">{curve.otherwise}</Empty>
  {/if}
</div>

<style>
  figure {
    overflow: auto hidden;
  }
</style>
