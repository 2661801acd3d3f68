<!-- @component A citance's words, with its marker set off and the clauses about other work dimmed. -->
<script lang="ts">
  import type { Citance } from '../../app/model/citance.ts';
  import type { Span } from '../../app/model/paper.ts';
  import { markerPlace } from './marker-place.ts';
  import { pieces } from './sentence-marks.ts';

  const { citance, clauses, selected }: { citance: Citance; clauses: Span[]; selected?: Span } = $props();
  const { text } = $derived(citance);
  const marker = $derived(markerPlace(citance));
  const stretches = $derived({ marker: marker ? [marker] : [], own: clauses, selected: selected && [selected] });
</script>

<!-- prettier-ignore -->
{#if text}{#each pieces({ start: 0, end: text.length }, stretches) as { start, end, classes } (start)}{#if classes.includes('marker')}<mark class={classes}>{text.slice(start, end)}</mark>{:else}<span class={[classes, { other: clauses.length > 0 && !classes.includes('own') }]}>{text.slice(start, end)}</span>{/if}{/each}{:else}<span class="soft">The file gives no text for this citance.</span>{/if}

<style>
  mark {
    padding: 0 2px;
    border-radius: 3px;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
    box-decoration-break: clone;
  }
  .other {
    color: var(--ink-soft);
  }
  span.own {
    text-decoration: underline 1px color-mix(in srgb, var(--accent) 40%, transparent);
    text-underline-offset: 4px;
  }
  .selected {
    background: var(--found);
    color: var(--ink);
  }
</style>
