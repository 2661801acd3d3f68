<!-- @component A modal dialog, open for as long as it is rendered. Escape and a click outside call `onclose`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    width?: number;
    /** No heading and no padding, near the top of the window. */
    bare?: boolean;
    children: Snippet;
    actions?: Snippet;
  }
  const { title, onclose, width = 520, bare = false, children, actions }: Props = $props();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.content :is(input, select, textarea), footer .primary')?.focus();
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  }
</script>

<dialog {@attach open} aria-label={title} closedby="any" class={{ bare }} style:width="{width}px" {onclose}>
  {#if !bare}
    <header class="row">
      <h2 class="grow">{title}</h2>
      <button class="button quiet icon" aria-label="Close" onclick={onclose}><X size={16} /></button>
    </header>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (long content must scroll by keyboard) -->
  <div class="content" tabindex={bare ? undefined : 0}>{@render children()}</div>
  {#if actions}<footer class="row">{@render actions()}</footer>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    bottom: var(--status-height);
    max-height: calc(88vh - var(--status-height));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: inherit;
  }
  dialog::backdrop {
    background: var(--backdrop);
  }
  header {
    padding: var(--space-3) var(--space-3) 0 var(--space-5);
  }
  .content {
    padding: var(--space-3) var(--space-5) var(--space-5);
    overflow: auto;
    outline-offset: -2px;
  }
  footer {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
  }
  .bare {
    margin-top: 12vh;
  }
  .bare .content {
    padding: 0;
  }
</style>
