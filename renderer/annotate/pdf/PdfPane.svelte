<!-- @component A work's PDF in place of its text. The parent starts it afresh for another work or edition. -->
<script lang="ts">
  import { onDestroy, untrack, type ComponentProps } from 'svelte';
  import { failureOf } from '../../../app/model/refusal.ts';
  import { call } from '../../shared/api.svelte.ts';
  import Empty from '../../shared/Empty.svelte';
  import { openPdf, pagesOf } from './open-pdf.ts';
  import PdfSheets from './PdfSheets.svelte';

  type Props = { topic: string; work: string } & Omit<ComponentProps<typeof PdfSheets>, 'pages' | 'boxes'>;
  const { topic, work, ...marking }: Props = $props();

  const opened = untrack(() => call('papers.pdf', { topic, work })).then(async ({ bytes, boxes }) => ({
    boxes,
    task: await openPdf(bytes),
  }));
  const loaded = opened.then(async ({ boxes, task }) => ({ boxes, pages: await pagesOf(task) }));
  onDestroy(() => void Promise.allSettled([opened.then(({ task }) => task.destroy())]));
</script>

<div>
  {#await loaded}
    <p class="soft" role="status">Opening the PDF…</p>
  {:then { pages, boxes }}
    <PdfSheets {pages} {boxes} {...marking} />
  {:catch error}
    <Empty title="The PDF cannot be shown">{failureOf(error).message} The text view still works.</Empty>
  {/await}
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  p {
    padding: var(--space-5);
    text-align: center;
  }
</style>
