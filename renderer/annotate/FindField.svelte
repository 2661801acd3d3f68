<script lang="ts">
  import type { Span } from '../../app/model/paper.ts';
  import { searcher } from '../../app/model/searchable.ts';
  import { sentencesOf } from '../../app/model/spans.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import type { Desk } from './desk.svelte.ts';

  const { desk, onhits }: { desk: Desk; onhits: (hits: Span[]) => void } = $props();

  let field: HTMLInputElement;
  const { shortlist } = $derived(desk);
  const query = $derived(shortlist.words);
  const search = $derived(searcher(desk.work.paper.text));
  const hits = $derived(query.trim() ? search(query) : []);
  const found = $derived(sentencesOf(desk.work.paper, hits));
  const place = $derived(found.indexOf(desk.cursor.sentence) + 1);

  $effect(() => onhits(hits));

  /** Goes to the nearest hit from `offset` sentences beyond the cursor, round the end of the paper. */
  function jump(offset: -1 | 0 | 1): void {
    const from = desk.cursor.sentence + offset;
    const next =
      offset < 0
        ? (found.findLast((index) => index <= from) ?? found.at(-1))
        : (found.find((index) => index >= from) ?? found[0]);
    if (next !== undefined) desk.pointAt(next);
  }

  function type(words: string): void {
    shortlist.search(words);
    if (!shortlist.ranks) jump(0);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = event.shiftKey ? -1 : 1;
    if (event.key === 'Enter' && shortlist.ranks) desk.inTurn(() => shortlist.step(step));
    else if (event.key === 'Enter') jump(step);
    else if (event.key === 'Escape') field.blur();
    else return;
    event.preventDefault();
  }

  offerCommands(() => [
    {
      id: 'find',
      title: 'Find (Enter: next, Esc: leave)',
      group: 'Paper',
      keys: ['/', 'Mod+F'],
      run: () => field.select(),
    },
    {
      id: 'find.clear',
      title: 'Clear the search',
      group: 'Paper',
      keys: ['Escape'],
      hidden: true,
      run: () => desk.inTurn(() => shortlist.search('')),
    },
  ]);
</script>

{#if shortlist.rankedFor !== null}
  <span class="soft numeric" role="status">
    {shortlist.total === 0 ? 'Not found' : `${shortlist.place + 1} of ${shortlist.total}`}
  </span>
{:else if query.trim() && !shortlist.ranks}
  <span class="soft numeric" role="status">
    {found.length === 0 ? 'Not found' : place ? `${place} of ${found.length}` : `${found.length} found`}
  </span>
{/if}
<input
  bind:this={field}
  bind:value={() => query, type}
  aria-label="Find in the paper"
  placeholder="Find   /"
  {onkeydown}
/>

<style>
  input {
    width: min(150px, 22cqw);
  }
  span {
    white-space: nowrap;
  }
</style>
