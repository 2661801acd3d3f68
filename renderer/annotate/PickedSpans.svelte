<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { sentencesOf } from '../../app/model/spans.ts';
  import type { Desk } from './desk.svelte.ts';
  import { ruleWarnings, type Draft } from '../shared/draft.ts';
  import { toggleSentence } from './picking.ts';

  const { desk, draft }: { desk: Desk; draft: Draft } = $props();
  const { paper } = $derived(desk.work);
</script>

<ul class="row" aria-label="Picked sentences">
  {#each sentencesOf(paper, draft.spans) as index (index)}
    {const { sid, start, end } = $derived(paper.sentences[index]!)}
    {const whole = $derived(draft.spans.some((span) => span.start <= start && span.end >= end))}
    <li class="row">
      <button class="numeric" title="Show it" onclick={() => desk.pointAt(index)}>{sid}{whole ? '' : ' (part)'}</button>
      <button aria-label="Unpick {sid}" onclick={() => desk.inTurn(() => toggleSentence(desk, index))}>
        <X size={12} />
      </button>
    </li>
  {/each}
</ul>
{#if draft.spans.length === 0}<span class="soft">No sentence picked</span>{/if}
{#each ruleWarnings(paper, draft.spans) as warning (warning)}
  <span class="tag warning" title="The guidelines advise against this. You can still save it.">{warning}</span>
{/each}

<style>
  ul {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  ul:not(:has(li)) {
    display: none;
  }
  li {
    gap: 0;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  button {
    display: grid;
    place-items: center;
    min-width: 24px;
    height: 24px;
  }
  .numeric {
    padding-left: var(--space-2);
  }
</style>
