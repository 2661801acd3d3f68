<!-- @component The model in use against the starter, answer by answer. -->
<script lang="ts">
  import { LATELY, SKILLS, type Contest, type Course } from '../../app/model/learning.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import type { Lines } from '../shared/draw-curve.ts';
  import LinePlot from '../shared/LinePlot.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();

  const TITLES = { spans: 'The five candidates held your sentence', facets: 'The proposed facet was yours' };
  const tallies = liveQuery(() => call('models.tallies', {}));
  const compared = $derived(SKILLS.filter((skill) => tallies.value?.[skill].all.of));

  function verdict({ yours, starter, withinNoise }: Contest): string {
    if (yours === starter) return 'They are level.';
    if (withinNoise) return 'That difference is within noise.';
    return `${yours > starter ? 'Yours' : 'The starter'} is ahead by more than chance explains.`;
  }

  const linesOf = (title: string, { points }: Course): Lines => ({
    title,
    x: 'Answers',
    y: `% of the last ${LATELY}`,
    height: 180,
    points: points.flatMap(({ answers, yours, starter }) => [
      { method: 'Yours', x: answers, y: 100 * yours },
      { method: 'Starter', x: answers, y: 100 * starter },
    ]),
  });
</script>

{#snippet tally(contest: Contest, of: string)}
  <p>Yours {contest.yours}, starter {contest.starter}, of {of} {contest.of}. {verdict(contest)}</p>
{/snippet}

<Dialog title="Your model against the starter" width={720} {onclose}>
  <div class="stack">
    {#if tallies.error}<p class="callout danger">{tallies.error}</p>{/if}
    {#if tallies.value}
      {#each compared as skill (skill)}
        {const course = $derived(tallies.value[skill])}
        <section aria-label={TITLES[skill]}>
          <h3>{TITLES[skill]}</h3>
          {@render tally(course.lately, 'the last')}
          {#if course.all.of > course.lately.of}{@render tally(course.all, 'all')}{/if}
          {#if course.points.length > 1}<LinePlot lines={linesOf(TITLES[skill], course)} />{/if}
        </section>
      {:else}
        <p>There is nothing to compare yet. Papers that the starter learnt from are left out.</p>
      {/each}
      <p class="soft">
        Both ranked each citance before you answered it, given the same earlier answers. You saw only yours, which
        favours it. For a fair test, score the versions on papers that they have not seen, or run an experiment.
      </p>
    {/if}
  </div>
</Dialog>

<style>
  section p:last-of-type {
    margin-bottom: var(--space-2);
  }
</style>
