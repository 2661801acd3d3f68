<script lang="ts">
  import type { ModelState } from '../../app/api/learning.ts';
  import type { Marks } from '../../app/model/learning.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { counted, dateAndTime } from '../shared/wording.ts';

  const { models, onswitch, onclose }: { models: ModelState; onswitch: () => void; onclose: () => void } = $props();

  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const COLUMNS: { mark: keyof Marks; title: string; text: (value: number) => string }[] = [
    { mark: 'topFive', title: 'Top five', text: percent },
    { mark: 'mrr', title: 'MRR', text: (value) => value.toFixed(2) },
    { mark: 'facets', title: 'Facet', text: percent },
  ];

  const kept = $derived([models.active, ...models.versions.map(({ id }) => id)].join());
  const review = liveQuery(
    () => (void kept, call('models.review', {})),
    () => false,
  );
  const active = $derived(models.versions.find(({ id }) => id === models.active));
</script>

<Dialog title="Model versions" width={860} {onclose}>
  <div class="stack">
    <p class="soft">
      Spans: {models.methods.context}. Facets: {models.methods.facets}. Only saved answers are learnt from, and changing
      the model changes none of them.
    </p>
    {#if review.error}<p class="callout danger">{review.error}</p>{/if}
    {#if active?.at && !models.standingIn && !review.error}
      <section aria-label="What it learnt">
        <h3>What {active.label} learnt from you</h3>
        <ul>
          {#each review.value?.lessons ?? [] as lesson (lesson)}<li>{lesson}</li>
          {:else}<li class="soft">
              {review.value ? 'So far it proposes much as the starter does.' : 'Comparing…'}
            </li>{/each}
        </ul>
      </section>
    {/if}
    <table class="table">
      <thead>
        <tr>
          <th>Version</th>
          <th>Learnt from</th>
          <th>On papers new to it</th>
          {#each COLUMNS as { title } (title)}<th class="numeric">{title}</th>{/each}
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each models.versions as { id, label, at, answers, topics, worseAt } (id)}
          {const score = $derived(review.value?.scores[id])}
          <tr>
            <th>
              {label}
              {#if worseAt}<span
                  class="tag warning"
                  title="With its new answers, a model did clearly worse on your other papers"
                >
                  Worse at {worseAt}
                </span>{/if}
              <p class="soft">{at && dateAndTime(at)}</p>
            </th>
            <td>
              {answers > 0 ? counted(answers, 'answer') : 'None of your answers'}
              {#if answers > 0}<p class="soft" title={topics.map((one) => `${one.topic} (${one.answers})`).join(', ')}>
                  {topics.length > 1 ? counted(topics.length, 'paper') : topics[0]?.topic}
                </p>{/if}
            </td>
            {#if score}
              <td>
                {counted(score.answers, 'answer')}
                <p class="soft">{counted(score.papers, 'paper')}</p>
              </td>
              {#each COLUMNS as { mark, text } (mark)}
                {const [own, starter] = $derived([score.own[mark], score.starter[mark]])}
                <td class="numeric">
                  {own === null ? '–' : text(own)}
                  {#if at && own !== null && starter !== null}<p class="soft">starter {text(starter)}</p>{/if}
                </td>
              {/each}
            {:else}
              <td class="soft" colspan={COLUMNS.length + 1}>
                {review.value ? 'None answered yet' : review.error ? '' : 'Scoring…'}
              </td>
            {/if}
            <td class="numeric">
              {#if id === models.active}<span class="tag">In use</span>
              {:else}<button
                  class="button"
                  aria-label="Use {label}"
                  onclick={() => call('models.use', { id }).then(onswitch)}
                >
                  Use
                </button>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">
      Versions are scored on different papers, so compare each with the starter beside it. Papers that the starter
      learnt from are left out.
    </p>
  </div>
</Dialog>

<style>
  li {
    margin: 2px 0 0 1.2em;
    list-style: disc;
  }
  th {
    white-space: nowrap;
  }
  table p {
    font-size: var(--text-s);
    font-weight: 400;
  }
</style>
