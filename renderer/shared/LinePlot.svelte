<script lang="ts">
  import { drawCurve, type Lines } from './draw-curve.ts';

  const { lines }: { lines: Lines } = $props();

  const COLOURS = [2, 4, 3, 0, 1, 6, 5, 7].map((colour) => `var(--facet-${colour})`);
  let width = $state(0);

  function draw(figure: HTMLElement): void {
    const svg = drawCurve(lines, width, COLOURS);
    // The page's content policy allows no style element, and the marks' labels belong to the picture as a whole.
    svg.querySelector('style')?.remove();
    for (const mark of svg.querySelectorAll('[aria-label]')) mark.removeAttribute('aria-label');
    svg.setAttribute('role', 'img');
    figure.replaceChildren(svg);
  }
</script>

<figure bind:clientWidth={width} {@attach draw}></figure>

<style>
  figure {
    overflow: auto hidden;
  }
</style>
