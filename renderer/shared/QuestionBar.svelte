<!-- @component The project's questions. A key opens each in turn, and its values' own keys then choose. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ACCURACY, chosenFor, QUESTION_KEY, type Choices, type Question } from '../../app/model/questions.ts';
  import { offerCommands, runCommand, type Command } from './commands.svelte.ts';

  interface Props {
    questions: Question[];
    chosen: Choices | undefined;
    proposed?: Choices;
    onchoose: (question: Question, value: string) => void;
    /** The id of the command that Enter runs. */
    submit: string;
    /** What stands beside Accuracy. */
    cue?: Snippet;
  }
  const { questions, chosen, proposed, onchoose, submit, cue }: Props = $props();

  /** It changes with the key press itself, so that the next key means a value even while a save is under way. */
  let open = $state(-1);

  function openNext(): void {
    open = open + 1 < questions.length ? open + 1 : -1;
  }

  function whileOpen(question: Question): Omit<Command, 'group'>[] {
    return [
      ...question.values.map(({ id, label, key }) => ({
        id: `question.key.${id}`,
        title: label,
        keys: key ? [key] : [],
        run: () => (onchoose(question, id), question.multiple || openNext()),
      })),
      { id: 'question.close', title: 'Close', keys: ['Escape'], run: () => (open = -1) },
      { id: 'question.submit', title: 'Save', keys: ['Enter'], run: () => ((open = -1), runCommand(submit)) },
    ].map((command) => ({ ...command, hidden: true }));
  }

  offerCommands(() =>
    [
      ...(questions[open] ? whileOpen(questions[open]!) : []),
      {
        id: 'question.open',
        title: "Open the next question, for its values' keys",
        keys: [QUESTION_KEY],
        run: openNext,
      },
      ...questions.flatMap((question) =>
        question.values.map(({ id, label }) => ({
          id: `question.${question.id}.${id}`,
          title: `${question.label}: ${label}`,
          run: () => onchoose(question, id),
        })),
      ),
    ].map((command) => ({ ...command, group: 'Questions' })),
  );
</script>

<div class="questions">
  {#each questions as question, index (question.id)}
    {const given = $derived(chosenFor(chosen, question.id))}
    <div class={['question', { open: index === open }]} role="group" aria-label={question.label}>
      <span class="name" title={question.label}>
        <span class="truncate">{question.label}</span>
        {#if index === open + 1}<kbd>{QUESTION_KEY}</kbd>{/if}
      </span>
      <div class="row">
        {#each question.values as { id, label, description, key } (id)}
          <button
            class={['button', { proposed: given.length === 0 && chosenFor(proposed, question.id).includes(id) }]}
            aria-pressed={given.includes(id)}
            title={description}
            onclick={() => onchoose(question, id)}
          >
            {label}{#if key}<kbd>{key}</kbd>{/if}
          </button>
        {/each}
        {#if question.id === ACCURACY.id}{@render cue?.()}{/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .questions {
    max-height: 22vh;
    margin: -2px -6px;
    overflow: auto;
  }
  .question {
    display: grid;
    grid-template-columns: 88px minmax(0, 1fr);
    gap: var(--space-1);
    padding: 3px 6px;
    border-radius: var(--radius);
    font-size: var(--text-s);
  }
  .open {
    background: var(--accent-wash);
  }
  .name {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 24px;
    font-weight: 600;
  }
  .row {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  button {
    gap: 5px;
    height: 24px;
    padding: 0 var(--space-2);
    font-size: inherit;
  }
  /* Until its question is open, a value's key means something else. */
  .question:not(.open) button kbd {
    display: none;
  }
  .open button {
    padding: 0 5px;
  }
  .proposed {
    border: 1px dashed var(--accent);
    color: var(--accent);
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
</style>
