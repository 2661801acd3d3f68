<!-- @component One page. It holds its place at all times, and is drawn only while it is near the screen. -->
<script lang="ts">
  import type { PDFPageProxy } from 'pdfjs-dist';
  import type { Snippet } from 'svelte';
  import { reportError } from '../../shared/activity.svelte.ts';

  const { page, width, children }: { page: PDFPageProxy; width: number; children: Snippet } = $props();

  const size = $derived(page.getViewport({ scale: 1 }));
  let near = $state(false);

  function watch(sheet: HTMLElement): () => void {
    const observer = new IntersectionObserver((entries) => (near = entries.at(-1)!.isIntersecting), {
      root: sheet.parentElement,
      rootMargin: '300px',
    });
    observer.observe(sheet);
    return () => observer.disconnect();
  }

  function draw(canvas: HTMLCanvasElement): () => void {
    // Small type needs more than one pixel a point to stay legible.
    const viewport = page.getViewport({ scale: (width / size.width) * Math.max(devicePixelRatio, 1.5) });
    Object.assign(canvas, { width: viewport.width, height: viewport.height });
    const task = page.render({ canvas, viewport });
    task.promise.catch((error: Error) => error.name === 'RenderingCancelledException' || reportError(error));
    return () => task.cancel();
  }
</script>

<div class="sheet" style:width="{width}px" style:aspect-ratio={size.width / size.height} {@attach watch}>
  {#if near}
    {#key width}<canvas {@attach draw}></canvas>{/key}
    {@render children()}
  {/if}
</div>

<style>
  .sheet {
    position: relative;
    margin: 0 auto var(--space-2);
    background: white;
    box-shadow: 0 0 0 1px var(--line);
    /* The page is white in both themes, so what is drawn on it takes the light theme's colours. */
    color-scheme: light;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
