<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Flag from '@lucide/svelte/icons/flag';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { citanceNumber } from '../../app/model/citance.ts';
  import { session } from '../shared/session.svelte.ts';
  import ValueFilter from '../shared/ValueFilter.svelte';
  import AnswerGist from './AnswerGist.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { FILTERS, passes } from './filters.ts';
  import { isAnswered } from './judging.ts';
  import ModelPanel from './ModelPanel.svelte';
  import { scrollBeforeFrame } from './scroll-to.ts';
  import { isFlagged } from './topic-work.svelte.ts';

  const { desk, width }: { desk: Desk; width: number } = $props();
  const { items, current, topic } = $derived(desk.work);
  const { scheme } = $derived(session.settings);
  const answered = $derived(items.filter(({ own }) => isAnswered(own, scheme)).length);
  const listed = $derived(items.filter((item) => item === current || passes(item, desk.filter, scheme)));
  const filters = $derived(
    FILTERS.filter((one) => one !== 'Flagged' || desk.filter === one || items.some(({ own }) => isFlagged(own))),
  );

  /** More than two lines of the widest queue hold. */
  const START = 120;
</script>

<section class="side-list" aria-label="Queue" style:width="{width}px">
  <header class="bar">
    <h1 class="grow truncate" title={topic}>{topic}</h1>
    <span class="soft numeric" title="Answered" data-testid="answered">{answered}/{items.length}</span>
  </header>
  <div class="row filters" role="group" aria-label="Show">
    {#each filters as filter (filter)}
      <button class="button quiet" aria-pressed={desk.filter === filter} onclick={() => (desk.filter = filter)}>
        {filter}
      </button>
    {/each}
  </div>
  <ValueFilter
    chosen={typeof desk.filter === 'string' ? null : desk.filter}
    onchoose={(value) => (desk.filter = value ?? 'All')}
  />
  <ol>
    {#each listed as item, at (item.citance.id)}
      {const isCurrent = $derived(item.citance.id === current?.citance.id)}
      {const isLike = (other: number): boolean => item.group !== null && listed[other]?.group === item.group}
      <li class={{ grouped: item.group !== null, continued: isLike(at + 1) }}>
        <button
          class="entry row"
          aria-current={isCurrent}
          data-citance={item.citance.id}
          tabindex={isCurrent ? 0 : -1}
          title={item.group === null
            ? item.citance.citing
            : `${item.citance.citing}: one of a group of similar citances`}
          onclick={() => desk.inTurn(() => desk.arrive(item.citance.id))}
          {@attach (row) => (isCurrent ? scrollBeforeFrame(() => row, 'nearest') : undefined)}
        >
          <span class="number numeric soft">{citanceNumber(item.citance)}</span>
          <span class="grow lines">
            <span class={item.own.judgement ? 'answered soft truncate' : 'start clamped'}>
              {item.citance.text.slice(0, START) || item.citance.citing}
            </span>
            {#if item.own.judgement}<span class="gist truncate">
                <AnswerGist answer={item.own.judgement.answer} brief />
              </span>{/if}
          </span>
          {#if desk.work.hasDraft(item)}<Pencil size={12} role="img" aria-label="Draft" color="var(--ink-soft)" />
          {:else if isFlagged(item.own)}<Flag size={12} role="img" aria-label="Flagged" color="var(--warning)" />
          {:else if isAnswered(item.own, scheme)}<Check
              size={13}
              role="img"
              aria-label="Answered"
              color="var(--good)"
            />{/if}
        </button>
      </li>
    {/each}
  </ol>
  {#if session.settings.mode !== 'blind'}<ModelPanel onswitch={() => desk.inTurn(() => desk.arrive())} />{/if}
</section>

<style>
  section {
    background: var(--desk);
  }
  .filters {
    gap: 0;
    padding: 6px 6px 2px;
  }
  .filters button {
    flex: 0 1 33%;
    height: 24px;
    padding: 0 var(--space-1);
    font-size: var(--text-s);
  }
  ol {
    flex: 1;
    padding: var(--space-1) 6px;
    overflow: auto;
  }
  .grouped {
    position: relative;
  }
  /* A line joins the citances of a group. */
  .grouped::before {
    position: absolute;
    inset: 5px auto 5px -4px;
    width: 2px;
    border-radius: 1px;
    background: var(--accent);
    content: '';
  }
  .continued::before {
    bottom: -6px;
  }
  ol li .entry {
    align-items: start;
    gap: 6px;
    padding: 3px var(--space-1) 3px 0;
    font-size: var(--text-s);
    font-weight: 400;
    line-height: 16px;
    /* What comes next stays in view. */
    scroll-margin-block: 38px 76px;
  }
  .entry > :global(svg) {
    margin-top: 2px;
  }
  .lines {
    height: 2lh;
    contain: strict;
  }
  .start {
    overflow-wrap: anywhere;
    --lines: 2;
  }
  .answered,
  .gist {
    display: block;
  }
</style>
