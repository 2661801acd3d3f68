<!-- @component The citance itself. Words that are selected in it, by pointer or by keys, rank the paper. -->
<script lang="ts">
  import type { QueueItem } from '../../app/api/annotate.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import CitanceWords from './CitanceWords.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk, item }: { desk: Desk; item: QueueItem } = $props();

  let quote: HTMLElement;
  const { shortlist } = $derived(desk);
  const { citance } = $derived(item);
  const clauses = $derived(desk.proposes ? item.clauses : []);
  const words = $derived(
    Array.from(citance.text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu), ({ index, 0: word }) => ({
      start: index,
      end: index + word.length,
    })),
  );
  /** The keys' selection, as places among the words of one citance. */
  let chosen = $state.raw<{ of: string; anchor: number; head: number } | null>(null);
  const selected = $derived.by(() => {
    if (chosen?.of !== citance.text) return undefined;
    const { anchor, head } = chosen;
    return { start: words[Math.min(anchor, head)]!.start, end: words[Math.max(anchor, head)]!.end };
  });
  const selectedText = $derived(selected && citance.text.slice(selected.start, selected.end));
  const isChoosing = $derived(selectedText === shortlist.words);

  function select(place: number, extend = false): void {
    const head = Math.max(0, Math.min(place, words.length - 1));
    chosen = { of: citance.text, anchor: extend && chosen ? chosen.anchor : head, head };
    shortlist.search(selectedText!);
  }

  function begin(): void {
    if (!shortlist.ranks || words.length === 0) return;
    quote.focus();
    select(words.findIndex(({ start }) => start >= (clauses[0]?.start ?? 0)));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!chosen || !isChoosing) return;
    const step = { ArrowRight: 1, ArrowLeft: -1, End: Infinity, Home: -Infinity }[event.key];
    if (step) select(chosen.head + step, event.shiftKey);
    else if (event.key === 'Escape') chosen = null;
    else return;
    event.preventDefault();
  }

  function rankForSelection(): void {
    const selection = getSelection();
    const isInside = selection && quote.contains(selection.anchorNode) && quote.contains(selection.focusNode);
    const text = isInside ? selection.toString().trim() : '';
    if (dragging && text && shortlist.ranks) shortlist.search(text);
    dragging = false;
  }
  /** A drag may end outside the citance. */
  let dragging = false;

  offerCommands(() =>
    desk.proposes
      ? [
          {
            id: 'citance.words',
            title: 'Select words of the citance',
            group: 'Proposal',
            keys: ['Shift+F'],
            run: () => desk.inTurn(begin),
          },
        ]
      : [],
  );
</script>

<svelte:document onpointerup={rankForSelection} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, and its words are selected, by keyboard) -->
<blockquote
  bind:this={quote}
  tabindex="0"
  {onkeydown}
  onpointerdown={() => (dragging = true)}
  onblur={() => (chosen = null)}
>
  <CitanceWords {citance} {clauses} selected={isChoosing ? selected : undefined} />
</blockquote>

<style>
  blockquote {
    margin-left: var(--space-2);
    padding: 0 var(--space-3) 0 var(--space-2);
    overflow: auto;
    border-left: 3px solid var(--accent);
    outline-offset: -2px;
    line-height: 1.45;
  }
</style>
