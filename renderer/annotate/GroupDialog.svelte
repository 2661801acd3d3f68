<!-- @component The rest of a group, to be given one answer. Nothing is saved for a citance that has not been in view. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { QueueItem } from '../../app/api/annotate.ts';
  import type { Answer } from '../../app/model/answer.ts';
  import { citanceNumber } from '../../app/model/citance.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { keyNames } from '../shared/keys.ts';
  import { counted } from '../shared/wording.ts';
  import AnswerGist from './AnswerGist.svelte';
  import AnswerQuote from './AnswerQuote.svelte';
  import CitanceWords from './CitanceWords.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk, answer, others, onclose }: { desk: Desk; answer: Answer; others: QueueItem[]; onclose: () => void } =
    $props();

  const DIGITS = 9;
  const MOVES: Record<string, number> = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 };
  let list: HTMLElement;
  const unticked = new SvelteSet<QueueItem>();
  /** Those whose first line, and those whose last, has been in view. */
  const seen = { start: new SvelteSet<QueueItem>(), end: new SvelteSet<QueueItem>() };
  const ticked = $derived(others.filter((item) => !unticked.has(item)));
  const unread = $derived(ticked.filter((item) => !seen.start.has(item) || !seen.end.has(item)));

  const toggle = (item: QueueItem): unknown => unticked.delete(item) || unticked.add(item);

  function noteSeen(): void {
    const view = list.getBoundingClientRect();
    const isInView = (y: number): boolean => y >= view.top - 1 && y <= view.bottom + 1;
    for (const [at, item] of others.entries()) {
      const { top, bottom } = list.children[at]!.getBoundingClientRect();
      if (isInView(top)) seen.start.add(item);
      if (isInView(bottom)) seen.end.add(item);
    }
  }

  function watch(element: HTMLElement): () => void {
    const observer = new ResizeObserver(noteSeen);
    observer.observe(element);
    return () => observer.disconnect();
  }

  function goOn(): void {
    const [next] = unread;
    if (next) {
      const row = list.children[others.indexOf(next)]!;
      const { top, bottom } = row.getBoundingClientRect();
      const view = list.getBoundingClientRect();
      // A citance may be longer than the list is high.
      const isBeingRead = seen.start.has(next) && top <= view.top + 1 && bottom > view.bottom;
      list.scrollBy(0, isBeingRead ? list.clientHeight : top - view.top);
      return row.querySelector('input')!.focus({ preventScroll: true });
    }
    const along = ticked.map(({ citance }) => citance.id);
    desk.inTurn(() => desk.saveAlong(along));
    onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    const name = keyNames(event).at(-1)!;
    const boxes = [...list.querySelectorAll('input')];
    const numbered = /^[1-9]$/.test(name) ? others[Number(name) - 1] : undefined;
    if (numbered) toggle(numbered);
    else if (MOVES[name]) boxes[boxes.findIndex((box) => box === document.activeElement) + MOVES[name]]?.focus();
    else if (event.key !== 'Enter') return;
    else if (!event.repeat) goOn();
    event.preventDefault();
  }
</script>

<Dialog title="Give the same answer to similar citances" width={720} {onclose}>
  <div class="parts">
    <div class="answer">
      <AnswerGist {answer} />
      <AnswerQuote {answer} paper={desk.work.paper} lines={4} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its boxes) -->
    <ul bind:this={list} aria-label="Similar citances" {onkeydown} onscroll={noteSeen} {@attach watch}>
      {#each others as item, at (item.citance.id)}
        <li data-citance={item.citance.id}>
          <label>
            <input type="checkbox" checked={!unticked.has(item)} onchange={() => toggle(item)} />
            <span class="grow">
              <span class="about soft truncate">
                <b class="numeric">{citanceNumber(item.citance)}</b>
                {item.citance.citing}
              </span>
              <span class="reading small"><CitanceWords citance={item.citance} clauses={item.clauses} /></span>
            </span>
            {#if at < DIGITS}<kbd>{at + 1}</kbd>{/if}
          </label>
        </li>
      {/each}
    </ul>
  </div>
  {#snippet actions()}
    <span class="grow soft">Untick any that the answer does not fit.</span>
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" onclick={goOn}>
      {#if unread.length > 0}Read on: {unread.length} more
      {:else if ticked.length > 0}Save for this and {counted(ticked.length, 'other')}
      {:else}Save for this one only{/if}
      <kbd>Enter</kbd>
    </button>
  {/snippet}
</Dialog>

<style>
  /* It takes what the dialog's own parts leave, so that only the list scrolls and hides anything. */
  .parts {
    display: flex;
    flex-direction: column;
    max-height: calc(88vh - var(--status-height) - 135px);
  }
  .answer {
    flex: none;
    max-height: 25vh;
    overflow: clip;
    margin-bottom: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1.5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  ul {
    overflow: auto;
  }
  label {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    padding: 6px var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:hover,
  label:focus-within {
    background: var(--hover);
  }
  input {
    margin-top: 2px;
    scroll-margin-block: 8px 30px;
  }
  .about {
    display: block;
    font-size: var(--text-s);
  }
</style>
