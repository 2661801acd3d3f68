<!-- @component Marks a fragment by keyboard: the sentence is in a field where it can be selected but not changed. -->
<script lang="ts">
  import { textOf } from '../../app/model/paper.ts';
  import Dialog from '../shared/Dialog.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { withFragments } from '../shared/draft.ts';
  import { fragmentOf } from './dragged-fragments.ts';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const { paper } = $derived(desk.work);
  const sentence = $derived(paper.sentences[desk.cursor.sentence]!);
  let field: HTMLTextAreaElement;

  function pick(): void {
    const fragment = sentence.sid !== null && fragmentOf(paper, sentence, field.selectionStart, field.selectionEnd);
    if (!fragment) return field.focus();
    desk.edit((draft) => withFragments(draft, paper, [fragment]));
    onclose();
  }
</script>

<Dialog title="Pick part of sentence {sentence.sid ?? ''}" width={620} {onclose}>
  <label class="field">
    <span>Select the words with Shift and the arrow keys, then press Enter</span>
    <textarea
      bind:this={field}
      class="reading"
      rows="6"
      value={textOf(paper, sentence)}
      onfocus={() => field.setSelectionRange(0, 0)}
      onbeforeinput={(event) => event.preventDefault()}
      onkeydown={(event) => event.key === 'Enter' && (event.preventDefault(), pick())}></textarea>
  </label>
  {#snippet actions()}<button class="button primary" onclick={pick}>Pick these words</button>{/snippet}
</Dialog>
