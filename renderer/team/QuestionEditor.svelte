<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { freeKey, type Question, type QuestionValue } from '../../app/model/questions.ts';

  const { question, onchange }: { question: Question; onchange: (question: Question | null) => void } = $props();
  const { values } = $derived(question);

  const edit = (change: Partial<Question>): void => onchange({ ...question, ...change });
  const editValue = (index: number, change: Partial<QuestionValue>): void =>
    edit({ values: values.with(index, { ...values[index]!, ...change }) });

  /** A new value's key follows its name. */
  function rename(index: number, label: string): void {
    editValue(index, values[index]!.id ? { label } : { label, key: freeKey(label, values.toSpliced(index, 1)) });
  }
</script>

<div class="question field" role="group" aria-label="Question {question.label}">
  <div class="row">
    <input
      class="name"
      aria-label="Name of the question"
      placeholder="Question"
      bind:value={() => question.label, (label) => edit({ label })}
    />
    <label class="row">
      <input type="checkbox" bind:checked={() => question.required, (required) => edit({ required })} />Required
    </label>
    <label class="row">
      <input type="checkbox" bind:checked={() => question.multiple, (multiple) => edit({ multiple })} />Several values
      allowed
    </label>
    <span class="grow"></span>
    <button
      class="button quiet"
      onclick={() => edit({ values: [...values, { id: '', label: '', description: '', key: '' }] })}
    >
      Add a value
    </button>
    <button class="button quiet" onclick={() => onchange(null)}>Remove the question</button>
  </div>
  {#each values as { label, description, key }, index (index)}
    <div class="row value">
      <input
        class="name"
        aria-label="Name of value {index + 1}"
        placeholder="Value"
        bind:value={() => label, (typed) => rename(index, typed)}
      />
      <input
        class="key"
        aria-label="Key of value {index + 1}"
        placeholder="Key"
        maxlength="1"
        bind:value={() => key, (typed) => editValue(index, { key: typed.toLowerCase().trim() })}
      />
      <input
        class="grow"
        aria-label="Meaning of value {index + 1}"
        placeholder="When to choose it"
        bind:value={() => description, (typed) => editValue(index, { description: typed })}
      />
      <button
        class="button quiet icon"
        aria-label="Remove value {index + 1}"
        onclick={() => edit({ values: values.toSpliced(index, 1) })}
      >
        <X size={14} />
      </button>
    </div>
  {/each}
</div>

<style>
  .question {
    gap: 6px;
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .name {
    width: 176px;
    font-weight: 600;
  }
  .value {
    padding-left: var(--space-4);
  }
  .value .name {
    width: calc(176px - var(--space-4));
    font-weight: 400;
  }
  .key {
    width: 48px;
    text-align: center;
  }
</style>
