<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { lettersAndDigits } from '../../app/model/citance.ts';
  import { SCISUMM_SCHEME, TAC_SCHEME } from '../../app/model/facets.ts';
  import { QUESTION_PRESETS, type Question } from '../../app/model/questions.ts';
  import { notify } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { remember, session } from '../shared/session.svelte.ts';
  import QuestionEditor from './QuestionEditor.svelte';
  import {
    namedQuestions,
    problemWith,
    UNSAVED_GUIDELINES,
    unsavedGuidelines,
    type Edited,
  } from './unsaved-guidelines.ts';

  const PRESETS = { "CL-SciSumm's five": SCISUMM_SCHEME, "TAC's six": TAC_SCHEME };
  const NEW_QUESTION = {
    id: '',
    label: '',
    multiple: false,
    required: true,
    values: [{ id: '', label: '', description: '', key: '' }],
  };

  let unsaved = $state.raw(unsavedGuidelines());
  const edited: Edited = $derived(unsaved ?? { text: session.settings.guidelines, ...session.settings.scheme });
  const { text, facets, questions = [] } = $derived(edited);
  const named = $derived(
    facets.map((facet) => ({ ...facet, id: facet.id || lettersAndDigits(facet.label), label: facet.label.trim() })),
  );
  const problem = $derived.by(() => {
    const words = named.map(({ label }) => lettersAndDigits(label));
    if (words.includes('')) return 'Give each facet a name.';
    const distinct = Math.min(new Set(words).size, new Set(named.map(({ id }) => id)).size);
    return distinct < named.length
      ? 'Two facets have, or once had, the same name.'
      : problemWith(namedQuestions(questions));
  });

  function keep(change: Partial<Edited> | null): void {
    unsaved = change && { ...edited, ...change };
    remember(UNSAVED_GUIDELINES, unsaved);
  }

  const addQuestion = (question: Question): void => keep({ questions: [...questions, question] });

  const editFacet = (index: number, change: object): void =>
    keep({ facets: facets.with(index, { ...facets[index]!, ...change }) });

  async function save(): Promise<void> {
    await call('team.setGuidelines', {
      text,
      scheme: { facets: named, ...(questions.length > 0 && { questions: namedQuestions(questions) }) },
    });
    keep(null);
    notify('Saved. Batches that you hand out from now on carry this version.');
  }
</script>

<div class="card stack">
  <div class="columns">
    <label class="field">
      <span>Guidelines</span>
      <textarea class="reading small" rows="16" bind:value={() => text, (typed) => keep({ text: typed })}></textarea>
    </label>
    <div class="field" role="group" aria-label="Facets">
      <span>Facets</span>
      {#each facets as { label, description }, index (index)}
        <div class="row">
          <input
            class="name"
            aria-label="Name of facet {index + 1}"
            placeholder="Name"
            bind:value={() => label, (typed) => editFacet(index, { label: typed })}
          />
          <input
            class="grow"
            aria-label="Meaning of facet {index + 1}"
            placeholder="When to choose it"
            bind:value={() => description, (typed) => editFacet(index, { description: typed })}
          />
          <button
            class="button quiet icon"
            aria-label="Remove facet {index + 1}"
            onclick={() => keep({ facets: facets.toSpliced(index, 1) })}
          >
            <X size={14} />
          </button>
        </div>
      {/each}
      <div class="row">
        <button class="button" onclick={() => keep({ facets: [...facets, { id: '', label: '', description: '' }] })}>
          Add a facet
        </button>
        {#each Object.entries(PRESETS) as [title, preset] (title)}
          <button class="button quiet" onclick={() => keep({ facets: preset.facets })}>Use {title}</button>
        {/each}
        {#if facets.length > 0}<button class="button quiet" onclick={() => keep({ facets: [] })}>Use none</button>{/if}
      </div>
      <p class="soft">
        {facets.length > 0
          ? 'Answers follow a facet that you rename, and keep one that you remove.'
          : 'Facets are off: nobody is asked for one.'}
      </p>
    </div>
  </div>
  <div class="field" role="group" aria-label="Questions">
    <span>Questions</span>
    {#each questions as question, index (index)}
      <QuestionEditor
        {question}
        onchange={(changed) =>
          keep({ questions: changed ? questions.with(index, changed) : questions.toSpliced(index, 1) })}
      />
    {/each}
    <div class="row">
      <button class="button" onclick={() => addQuestion(NEW_QUESTION)}>Add a question</button>
      {#each QUESTION_PRESETS.filter((preset) => !questions.some(({ id }) => id === preset.id)) as preset (preset.id)}
        <button class="button quiet" onclick={() => addQuestion(preset)}>Add {preset.label}</button>
      {/each}
      <span class="soft">Asked of each citance, with or without a span.</span>
    </div>
  </div>
  <div class="row">
    <p class="grow soft" role="status">
      {#if problem}<span class="tag warning">{problem}</span>{:else if unsaved}Not saved yet.{:else}Annotators read this
        with the key <kbd>g</kbd>.{/if}
    </p>
    <button class="button" disabled={!unsaved} onclick={() => keep(null)}>Discard changes</button>
    <button class="button primary" disabled={!unsaved || !!problem} onclick={save}>Save</button>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-5);
  }
  .field {
    gap: var(--space-2);
  }
  .field > .row:has(> .button:first-child) {
    flex-wrap: wrap;
  }
  .name {
    width: 120px;
  }
</style>
