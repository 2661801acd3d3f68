<!-- @component The draggable line to the right of a pane. Bind `width` and give it to the pane; it is remembered. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { recalled, remember } from './session.svelte.ts';

  interface Props {
    /** The pane's name, for screen readers and as the key that its width is kept under. */
    pane: string;
    width: number;
    min: number;
    max: number;
  }
  let { pane, width = $bindable(), min, max }: Props = $props();

  const KEY_STEP = 24;
  let grabbedAt: number | null = null;

  const resize = (to: number): number => (width = Math.round(Math.min(max, Math.max(min, to))));
  const keep = (): void => remember(`width of ${pane}`, width);
  onMount(() => void resize(recalled<number>(`width of ${pane}`) ?? width));

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    grabbedAt = event.clientX - width;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP }[key];
    if (!step) return;
    resize(width + step);
    keep();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="separator"
  tabindex="0"
  aria-label="Width of {pane}"
  aria-orientation="vertical"
  aria-valuenow={width}
  aria-valuemin={min}
  aria-valuemax={max}
  {onpointerdown}
  onpointermove={({ clientX }) => grabbedAt !== null && resize(clientX - grabbedAt)}
  onlostpointercapture={() => ((grabbedAt = null), keep())}
  {onkeydown}
></div>

<style>
  div {
    position: relative;
    z-index: 2;
    flex: none;
    width: 1px;
    background: var(--line);
    cursor: col-resize;
  }
  div::after {
    position: absolute;
    inset: 0 -3px;
    content: '';
  }
  div:hover {
    background: var(--accent);
  }
</style>
