<script lang="ts">
  import { drawCurve } from '../shared/draw-curve.ts';
  import Empty from '../shared/Empty.svelte';
  import LinePlot from '../shared/LinePlot.svelte';
  import type { Curve } from './curves.ts';
  import { saveText } from './save-text.ts';

  const { curve }: { curve: Curve } = $props();

  const SAVED_WIDTH = 760;

  const save = (): Promise<void> =>
    saveText(curve.title, 'svg', new XMLSerializer().serializeToString(drawCurve(curve, SAVED_WIDTH)));
</script>

<div class="card stack">
  {#if curve.points.length > 0}
    <LinePlot lines={curve} />
    <div class="row">
      <p class="soft grow">{curve.note}</p>
      <button class="button" onclick={save}>Save as SVG…</button>
    </div>
  {:else}
    <Empty title="This run has no {curve.title.toLowerCase()}">{curve.otherwise}</Empty>
  {/if}
</div>
