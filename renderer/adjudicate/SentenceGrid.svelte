<!-- @component The sentences that anyone chose, by annotator, with the gold beside them. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Answer } from '../../app/model/answer.ts';
  import { textOf } from '../../app/model/paper.ts';
  import { tidyChoices } from '../../app/model/questions.ts';
  import Chooser from '../shared/Chooser.svelte';
  import ChosenValues from '../shared/ChosenValues.svelte';
  import { offerCommands, runCommand } from '../shared/commands.svelte.ts';
  import { answerOf } from '../shared/draft.ts';
  import FacetName from '../shared/FacetName.svelte';
  import { session } from '../shared/session.svelte.ts';
  import GridRow from './GridRow.svelte';
  import { inGroup, markSentence, takeColumn } from './hearing-commands.ts';
  import type { Hearing } from './hearing.svelte.ts';
  import { withGoldToggled, type Verdict } from './verdict.ts';

  const { hearing, verdict }: { hearing: Hearing; verdict: Verdict } = $props();

  let finding = $state(false);
  const { paper, columns } = $derived(hearing);
  const { facets, questions = [] } = $derived(session.settings.scheme);
  const asked = $derived([...(facets.length > 0 ? ['Facet'] : []), ...questions.map(({ label }) => label)]);
  const remarks = $derived(
    columns.flatMap(({ title, answer, note }) => {
      const text = [answer.kind === 'bad-citance' && answer.reason, note].filter(Boolean).join(' ');
      return text ? { title, text } : [];
    }),
  );

  function bringIn(index: number): void {
    if (hearing.rows.includes(index)) hearing.point(index);
    else markSentence(hearing, index, withGoldToggled);
  }

  const choices = $derived(
    paper.sentences.flatMap((sentence, index) =>
      sentence.sid === null
        ? []
        : { title: textOf(paper, sentence), detail: String(sentence.sid), run: () => bringIn(index) },
    ),
  );

  offerCommands(() =>
    inGroup(hearing, 'Ruling', [
      { id: 'find', title: 'Any other sentence', keys: ['/', 'Mod+F'], run: () => (finding = true) },
    ]),
  );
</script>

{#snippet facetsOf(answer: Answer)}
  {#if answer.kind === 'spans'}
    {#each answer.facets as facet (facet)}<div><FacetName {facet} /></div>{/each}
  {:else}{answer.kind === 'no-match' ? 'No match' : 'Bad citance'}{/if}
  <div class="values"><ChosenValues choices={tidyChoices(answer.questions)} /></div>
{/snippet}

<section aria-label="Answers">
  <table class="table" style:--columns={columns.length}>
    <thead>
      <tr>
        <th class="sid numeric">sid</th>
        <th class="section">Section</th>
        <th>Sentence</th>
        {#each columns as { title }, index (index)}
          <th class="annotator">
            <button title="Take the answer of {title}" onclick={() => takeColumn(hearing, index)}>
              <span class="name">{title}</span>
              {#if index < 9}<kbd>{index + 1}</kbd>{/if}
            </button>
          </th>
        {/each}
        <th class="gold">Gold <kbd>Space</kbd></th>
      </tr>
    </thead>
    <tbody>
      {#each hearing.rows as index (index)}<GridRow {hearing} {verdict} {index} />{/each}
      <tr class="last">
        <td colspan="3">
          <div class="row">
            <button class="button quiet" onclick={() => runCommand('find')}>
              <Plus size={14} />Any other sentence <kbd>/</kbd>
            </button>
            <span class="grow"></span>
            <span class="soft truncate">{asked.join(', ')}</span>
          </div>
        </td>
        {#each columns as { answer, unsure }, index (index)}
          <td class="annotator">
            {@render facetsOf(answer)}
            {#if unsure}<span class="tag warning">unsure</span>{/if}
          </td>
        {/each}
        <td><strong>{@render facetsOf(answerOf(verdict))}</strong></td>
      </tr>
    </tbody>
  </table>
  {#each remarks as { title, text }, index (index)}<p><span class="soft">{title} notes:</span> {text}</p>{/each}
</section>
{#if finding}<Chooser title="Any other sentence" {choices} onclose={() => (finding = false)} />{/if}

<style>
  section {
    container-type: inline-size;
    flex: 1;
    overflow: auto;
    background: var(--paper);
  }
  table {
    min-width: calc(480px + 84px * var(--columns));
    table-layout: fixed;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--paper);
    box-shadow: 0 1px var(--line);
  }
  .sid {
    width: 54px;
  }
  .section {
    width: 116px;
  }
  .table .annotator {
    width: 104px;
    padding-inline: var(--space-1);
    text-align: center;
  }
  .annotator button {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    max-width: 100%;
  }
  .name {
    max-height: 2.9em;
    overflow: hidden;
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  .gold {
    width: 124px;
  }
  .last {
    position: sticky;
    bottom: 0;
    background: var(--paper);
    box-shadow: 0 -1px var(--line);
    font-size: var(--text-s);
  }
  .table .last td {
    padding-block: 2px;
    overflow-wrap: anywhere;
  }
  /* The sentence needs the room more than its section does, which its number then names. */
  @container (width < 960px) {
    .table :global(.section) {
      width: 0;
      padding: 0;
      overflow: hidden;
    }
    .sid {
      width: 46px;
    }
    .table .annotator {
      width: 84px;
      padding-inline: 0;
    }
  }
  .values {
    display: grid;
  }
  strong {
    font-weight: 600;
  }
  p {
    padding: var(--space-1) var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
