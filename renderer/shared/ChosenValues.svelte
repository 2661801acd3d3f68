<!-- @component The values chosen for the project's questions, with the questions' names if `named`. -->
<script lang="ts">
  import { choicesText, valueLabel, type Choices } from '../../app/model/questions.ts';
  import { session } from './session.svelte.ts';

  const { choices = {}, named = false }: { choices?: Choices; named?: boolean } = $props();
  const { questions } = $derived(session.settings.scheme);
  const texts = $derived(choicesText(questions, choices));
</script>

{#each Object.entries(choices) as [id, values], index (id)}
  {const question = $derived(questions?.find((one) => one.id === id))}
  <span title={texts[index]}>
    {named ? texts[index] : values.map((value) => valueLabel(question, value)).join(', ')}
  </span>
{/each}
