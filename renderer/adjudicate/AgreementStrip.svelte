<!-- @component The topic's agreement in a line: among blind answers where there are pairs of them, as those are independent. -->
<script lang="ts">
  import { changeTo } from '../../app/api/events.ts';
  import { MEASURE_LABELS, type Agreement, type Figure } from '../../app/model/agreement.ts';
  import FigureButton from '../shared/agreement/FigureButton.svelte';
  import { call } from '../shared/api.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { session } from '../shared/session.svelte.ts';
  import type { Hearing } from './hearing.svelte.ts';

  const { hearing }: { hearing: Hearing } = $props();

  const SHOWN = { spanF1: 'span F1', raw: 'facet raw', kappa: 'kappa', ac1: 'AC1' };
  const { facets, questions = [] } = $derived(session.settings.scheme);

  function figuresIn(agreement: Agreement): { name: string; title: string; cell: Figure }[] {
    const measures = (Object.keys(SHOWN) as (keyof typeof SHOWN)[]).slice(0, facets.length > 0 ? undefined : 1);
    return [
      ...measures.map((one) => ({ name: SHOWN[one], title: MEASURE_LABELS[one], cell: agreement.figures[one] })),
      ...questions.flatMap(({ id, label }) => {
        const cell = agreement.questions[id]?.kappa;
        return cell ? { name: `${label} kappa`, title: `${label} kappa`, cell } : [];
      }),
    ];
  }

  const report = liveQuery(
    () => call('team.agreement', { topic: hearing.topic }),
    (event) => changeTo(hearing.topic)(event) && !(event.type === 'changed' && event.kinds?.join() === 'ruling'),
  );
  const blind = $derived(report.value?.byMode.find(({ mode, pairs }) => mode === 'blind' && pairs > 0));
</script>

<section class="row" aria-label="Agreement in this topic">
  {#if report.error}<span class="soft">{report.error}</span>
  {:else if report.value}
    {const { items, overall, annotators } = $derived(report.value)}
    <span class="eyebrow">{blind ? 'Blind only' : 'All answers'}</span>
    {#each figuresIn(blind ?? overall) as { name, title, cell }, index (index)}
      <span class="row">
        <span class="soft" aria-hidden="true">{name}</span>
        <FigureButton {cell} {title} {items} nameOf={hearing.nameOf} />
      </span>
    {/each}
    {#each annotators as { annotator, warnings } (annotator)}
      {#each warnings as warning (warning)}<span class="tag warning truncate">
          {hearing.nameOf(annotator)}
          {warning}
        </span>{/each}
    {/each}
  {/if}
</section>

<style>
  section {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    min-height: 34px;
    padding: 6px var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
  }
</style>
