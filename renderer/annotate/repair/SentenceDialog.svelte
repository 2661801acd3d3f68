<!-- @component Corrects, splits or joins the sentence at the cursor, in a paper that Citespan extracted. -->
<script lang="ts">
  import { textOf } from '../../../app/model/paper.ts';
  import { call } from '../../shared/api.svelte.ts';
  import Dialog from '../../shared/Dialog.svelte';
  import type { Desk } from '../desk.svelte.ts';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();

  const { topic, paper } = $derived(desk.work);
  const first = $derived(desk.cursor.sentence);
  const sentence = $derived(paper.sentences[first]!);
  let count = $state(1);
  let typed = $derived(textOf(paper, sentence));
  const following = $derived(paper.sentences[first + count]);
  const texts = $derived(typed.split('\n').filter((line) => line.trim()));

  function joinNext(): void {
    if (following) typed = `${typed.trimEnd()} ${textOf(paper, following)}`;
    count++;
  }

  async function save(): Promise<void> {
    await call('repair.sentences', { topic, paper: paper.id, first, count, texts });
    onclose();
  }
</script>

<Dialog title="Repair sentence {sentence.sid ?? ''}" width={660} {onclose}>
  <div class="stack">
    <label class="field">
      <span>Correct the text. To split it, start a new line.</span>
      <textarea class="reading" rows="7" bind:value={typed}></textarea>
    </label>
    {#if following?.section === sentence.section}
      <div class="row">
        <p class="reading small soft grow truncate">{textOf(paper, following)}</p>
        <button class="button" onclick={joinNext}>Join the next sentence</button>
      </div>
    {/if}
  </div>
  {#snippet actions()}
    <p class="soft grow">Answers carry over. Those that may not fit are flagged.</p>
    <button class="button primary" disabled={texts.length === 0} onclick={save}>
      {texts.length > 1 ? `Save as ${texts.length} sentences` : 'Save'}
    </button>
  {/snippet}
</Dialog>
